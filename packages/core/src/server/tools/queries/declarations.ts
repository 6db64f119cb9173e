import path from "node:path";
import type { SymbolInfo } from "../../../catalogue/results.js";
import { identityOf, membersNamed, ownerOf, subtypes } from "../../../languages/hierarchy.js";
import { lastOf, type Match, nameOf, passesKinds } from "../../../languages/symbol-node.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { type Location, textOf } from "../../../support/text/location.js";
import { bounded, compilePattern } from "../../../support/text/pattern.js";
import { type SourceText, withLineFeeds } from "../../../support/text/source-text.js";
import { describeSymbol, linesOf } from "../../index/describe-symbol.js";
import type { Snapshot } from "../../snapshot.js";
import { byPlace } from "../../workspace/search-lines.js";
import { withholdIgnored } from "../../workspace/withhold.js";
import type { Query } from "../handler.js";
import { textMatches } from "../refactor/places.js";
import { matchAt, nameWithin, originOf, resolveSymbol } from "./resolve-symbol.js";

export const findDeclaration: Query<"find_declaration"> = async (snapshot, args) => {
  const scope = confine(snapshot.root, args.relative_path);
  const regex = compilePattern(args.regex);
  const namePath = args.containing_symbol_name_path;
  const owners = namePath ? await resolveSymbol(snapshot, { scope, namePath }) : undefined;
  const source = owners?.[0].source ?? snapshot.read(scope);
  snapshot.project.languages.require(scope);
  const whole = { startLine: args.line ?? 1, endLine: args.line ?? Infinity };
  const spans = owners && !args.line ? owners.map(({ chain }) => linesOf(source, lastOf(chain))) : [whole];
  const start = onlyMatch(source, regex, spans);
  const use = {
    source,
    start,
    end: start + (/^[#$\p{ID_Continue}]*/u.exec(source.text.slice(start, start + 500))?.[0].length ?? 0),
  };
  const place = `${source.path}:${source.lineAt(start)}`;

  const [definitions = []] = await snapshot.definitions([use]);
  const definition = definitions.find((it) => snapshot.owns(it.source.path)) ?? definitions[0];
  if (!definition)
    throw new SerenaError(
      "not_found",
      `The language server cannot tell what the name at ${place} stands for: its receiver is untyped, or its import does not resolve. find_symbol lists the symbols of that name.`,
    );
  if (path.isAbsolute(definition.source.path)) {
    const hover = args.include_info ? `\n${await infoAt(snapshot, use)}` : "";
    throw new SerenaError("outside_roots", `The name at ${place} is declared outside the project.${hover}`);
  }
  const match = await matchAt(snapshot, nameWithin(definition, textOf(use)) ?? definition);
  return { symbol: withholdIgnored(snapshot.view, scope, await describe(snapshot, match, args)) };
};

export const findImplementations: Query<"find_implementations"> = async (snapshot, args) => {
  const scope = confine(snapshot.root, args.relative_path);
  const [target] = await resolveSymbol(snapshot, {
    scope,
    namePath: args.name_path,
    line: args.line,
    mayFollow: true,
  });
  const origin = originOf(target);
  const analyzer = await snapshot.analyzer(origin.source.path);

  // Finding subtypes also has the server load the projects that they are in.
  const isType = /^(Class|Interface|Struct)$/.test(lastOf(target.chain).kind);
  const type = isType ? target : await ownerOf(snapshot, origin);
  const { types, unresolved } = type ? await subtypes(snapshot, type) : { types: [], unresolved: [] };
  const proposed = await analyzer.implementations(origin);
  const places = [
    ...(isType ? [] : types.flatMap((it) => membersNamed(it, textOf(origin)))),
    ...(proposed ?? []),
  ];
  const found = new Map(isType ? types.map((it) => [identityOf(it), it]) : []);
  for (const place of places.filter(({ source }) => snapshot.owns(source.path))) {
    const match = await matchAt(snapshot, nameWithin(place, textOf(origin)) ?? place);
    found.set(identityOf(match), match);
  }
  found.delete(identityOf(target));
  if (found.size === 0 && !proposed && !analyzer.isDirect) {
    const { name } = snapshot.project.languages.require(origin.source.path);
    throw new SerenaError(
      "language_off",
      `The ${name} language server lists no implementations, and may be unable to. find_referencing_symbols on a class shows its subclasses.`,
    );
  }
  const symbols: SymbolInfo[] = [];
  for (const match of found.values())
    if (passesKinds(lastOf(match.chain).kind, args))
      symbols.push(withholdIgnored(snapshot.view, scope, await describe(snapshot, match, args)));
  return {
    symbols: symbols.sort((a, b) => byPlace({ ...a, line: a.startLine }, { ...b, line: b.startLine })),
    unconfirmed: textMatches(
      snapshot,
      unresolved.map((at) => ({ at, reason: "this base does not resolve to the project's sources" })),
    ),
  };
};

async function describe(
  snapshot: Snapshot,
  { source, chain }: Match,
  args: { include_body?: boolean | undefined; include_info?: boolean | undefined },
) {
  const info = args.include_info && (await infoAt(snapshot, nameOf(source, lastOf(chain))));
  return { ...describeSymbol(source, chain, { body: args.include_body }), ...(info && { info }) };
}

/** The server's hover text. It depends on other files, so it is never remembered. */
export async function infoAt(snapshot: Snapshot, place: Location | undefined): Promise<string | undefined> {
  const hover = place && (await (await snapshot.analyzer(place.source.path)).hover(place));
  return hover
    ?.replace(/^(```\w*|---)$/gm, "")
    .replace(/\n{2,}/g, "\n")
    .trim();
}

/** The offset of the regex's one group at its one match within the spans. */
function onlyMatch(
  source: SourceText,
  regex: RegExp,
  spans: { startLine: number; endLine: number }[],
): number {
  const hits = spans.flatMap(({ startLine, endLine }) => {
    const text = withLineFeeds(source.text.slice(source.lineStart(startLine), source.lineEnd(endLine)));
    const first: RegExpExecArray[] = [];
    bounded(() => {
      for (const match of text.matchAll(regex)) if (first.push(match) > 20) break;
    });
    return first.map((match) => {
      if (match.length !== 2) {
        throw new SerenaError(
          "invalid_argument",
          "regex needs exactly one group, around the name: obj\\.(save)\\(",
        );
      }
      const lines = text.slice(0, match.indices?.[1]?.[0] ?? match.index).split("\n");
      return source.lineStart(startLine + lines.length - 1) + (lines.at(-1)?.length ?? 0);
    });
  });
  if (hits[0] === undefined) throw new SerenaError("not_found", `regex matches nothing in ${source.path}.`);
  if (hits.length === 1) return hits[0];
  throw new SerenaError(
    "ambiguous",
    `regex matches on lines ${hits.map((hit) => source.lineAt(hit)).join(", ")} of ${source.path}. ` +
      "Lengthen it, or give containing_symbol_name_path.",
  );
}
