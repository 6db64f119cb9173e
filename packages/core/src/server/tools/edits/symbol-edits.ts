import type { ToolArgs } from "../../../catalogue/catalogue.js";
import { lineRange } from "../../../catalogue/define.js";
import { confineForWrite } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import type { Span, Splice } from "../../../support/text/splice.js";
import { describeSymbol } from "../../index/describe-symbol.js";
import { namePathOf } from "../../index/symbol-node.js";
import type { Handler, Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { applyEdit } from "../../writer/apply-edit.js";
import { type Match, resolveSymbol } from "../queries/match-symbols.js";
import { trimBody } from "./fit-body.js";
import { insertionAfter, insertionBefore } from "./insert-beside.js";
import { bodyReplacement } from "./replace-body.js";
import { spanOf } from "./symbol-span.js";

type Matches = [Match, ...Match[]];

export const replaceSymbolBody: Handler<"replace_symbol_body"> = symbolEdit(
  "Replaced",
  onlyOne,
  async (match, span, body) => [await bodyReplacement(match, span, trimBody(body).lines)],
);

// Nothing may come between overloads, so these two go outside all of them.
export const insertBeforeSymbol: Handler<"insert_before_symbol"> = symbolEdit(
  "Inserted before",
  ([first]) => first,
  insertionBefore,
);

export const insertAfterSymbol: Handler<"insert_after_symbol"> = symbolEdit(
  "Inserted after",
  (matches) => matches.at(-1) ?? matches[0],
  insertionAfter,
);

function symbolEdit(
  verb: string,
  choose: (matches: Matches) => Match,
  splicesFor: (match: Match, span: Span, body: string) => Promise<Splice[]>,
) {
  return async (project: Project, args: ToolArgs<"replace_symbol_body">, call: Call) => {
    const scope = confineForWrite(project.root, args.relative_path);
    if (!args.body.trim()) {
      throw new SerenaError("invalid_argument", "body is blank. safe_delete_symbol removes a symbol.");
    }
    const match = choose(await resolveSymbol(project, scope, args.name_path, call));
    const splices = await splicesFor(match, await spanOf(project, match, call), args.body);
    const summary = `${verb} ${namePathOf(match.chain)}.`;
    const changes = [{ source: match.source, splices }];
    return applyEdit(project, { summary, changes, checkSyntax: true }, args.dry_run, call);
  };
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
