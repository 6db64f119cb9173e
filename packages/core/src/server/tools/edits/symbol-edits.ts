import type { ToolArgs } from "../../../catalogue/catalogue.js";
import { lineRange } from "../../../catalogue/define.js";
import { extentOf, identifierOf, lastOf, type Match, namePathOf } from "../../../languages/symbol-node.js";
import { confineForWrite } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import type { Span, Splice } from "../../../support/text/splice.js";
import { describeSymbol } from "../../index/describe-symbol.js";
import { SerenaAnalyzer } from "../../serena/analyzer.js";
import type { Snapshot } from "../../snapshot.js";
import type { Planner } from "../handler.js";
import { type Matches, resolveSymbol } from "../queries/resolve-symbol.js";
import { trimBody } from "./fit-body.js";
import { insertionAfter, insertionBefore } from "./insert-beside.js";
import { bodyReplacement, keepingDecorators } from "./replace-body.js";

export const replaceSymbolBody: Planner<"replace_symbol_body"> = symbolEdit(
  "Replaced",
  onlyOne,
  async (match, span, body, notes) => [
    keepingDecorators(match, await bodyReplacement(match, span, trimBody(body).lines), notes),
  ],
);

// Nothing may come between overloads, so these two go outside all of them.
export const insertBeforeSymbol: Planner<"insert_before_symbol"> = symbolEdit(
  "Inserted before",
  ([first]) => first,
  insertionBefore,
);

export const insertAfterSymbol: Planner<"insert_after_symbol"> = symbolEdit(
  "Inserted after",
  (matches) => matches.at(-1) ?? matches[0],
  insertionAfter,
);

function symbolEdit(
  verb: string,
  choose: (matches: Matches) => Match,
  splicesFor: (match: Match, span: Span, body: string, notes: string[]) => Promise<Splice[]>,
) {
  return async (snapshot: Snapshot, args: ToolArgs<"replace_symbol_body">) => {
    const scope = confineForWrite(snapshot.root, args.relative_path);
    if (!args.body.trim()) {
      throw new SerenaError("invalid_argument", "body is blank. safe_delete_symbol removes a symbol.");
    }
    const match = choose(await resolveSymbol(snapshot, { scope, namePath: args.name_path, line: args.line }));
    const notes: string[] = [];
    const splices = await splicesFor(match, await spanOf(snapshot, match), args.body, notes);
    const summary = `${verb} ${namePathOf(match.chain)}.`;
    const changes = [{ source: match.source, splices }];
    return { summary, changes, notes, symbol: identifierOf(lastOf(match.chain).name) };
  };
}

/** Where a symbol stands: its statement, or else the server's range. */
export async function spanOf(snapshot: Snapshot, match: Match): Promise<Span> {
  const node = lastOf(match.chain);
  const analyzer = node.place || node.range ? undefined : await snapshot.analyzer(match.source.path);
  return analyzer instanceof SerenaAnalyzer ? analyzer.spanOf(match) : extentOf(match.source, node);
}

function onlyOne(matches: Matches): Match {
  if (matches.length === 1) return matches[0];
  const rows = matches.slice(0, 20).map(({ source, chain }) => {
    const symbol = describeSymbol(source, chain);
    return `${lineRange(symbol)} ${symbol.namePath} ${symbol.signature ?? ""}`.trimEnd();
  });
  throw new SerenaError(
    "ambiguous",
    `The name has ${matches.length} definitions in ${matches[0].source.path}. Give one with its number:\n${rows.join("\n")}`,
  );
}
