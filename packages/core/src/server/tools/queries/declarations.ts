import type { SymbolInfo } from "../../../catalogue/results.js";
import { identityOf, membersNamed, ownerOf, subtypes } from "../../../languages/hierarchy.js";
import { isBareName, lastOf, type Match, nameOf, passesKinds } from "../../../languages/symbol-node.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { type Location, textOf } from "../../../support/text/location.js";
import { bounded, compilePattern } from "../../../support/text/pattern.js";
import { type SourceText, withLineFeeds } from "../../../support/text/source-text.js";
import { type Detail, describeSymbol, linesOf } from "../../index/describe-symbol.js";
import { docLines, textOfLines } from "../../index/doc-lines.js";
import type { Snapshot } from "../../snapshot.js";
import { byPlace } from "../../workspace/search-lines.js";

import type { Query } from "../handler.js";
import { textMatches } from "../refactor/places.js";
import { bestDefinition, declarationAt, implementationOf } from "./definitions.js";
import { matchAt, nameWithin, originOf, resolveSymbol } from "./resolve-symbol.js";

const MAX_DOC_LINES = 15;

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
  const best = bestDefinition(snapshot, use, definitions, scope);
  if (!best)
    throw new SerenaError(
      "not_found",
      `The language server cannot tell what the name at ${place} stands for: its receiver is untyped, or its package is not installed. find_symbol lists the project's symbols of that name.`,
    );
  if (best.visibility === "outside")
    throw new SerenaError(
      "outside_roots",
      `The name at ${place} is declared outside the project, in a file that is not an installed dependency. No tool here shows it.`,
    );
  if (best.visibility === "ignored") {
    const line = best.at.source.lineAt(best.at.start);
    const where = { path: best.at.source.path, startLine: line, endLine: line };
    return { symbol: { ...where, namePath: textOf(use), kind: "Variable", isIgnored: true } };
  }
  const match = await declarationAt(snapshot, best.at);
  const shown = args.include_body ? implementationOf(match) : match;
  if (best.visibility === "project") return { symbol: await describeFound(snapshot, shown, args, scope) };
  const doc = args.include_info ? undefined : docOf(shown, args.include_body);
  // A library's module may only import the name from compiled code. The hover then has the stub's signature.
  const include_info = args.include_info || (!args.include_body && isBareName(lastOf(shown.chain)));
  const symbol = await describeFound(snapshot, shown, { ...args, include_info }, scope, use);
  return { symbol: doc ? { ...symbol, doc } : symbol };
};

export const findImplementations: Query<"find_implementations"> = async (snapshot, args) => {
  const scope = confine(snapshot.root, args.relative_path);
  const [target] = await resolveSymbol(snapshot, {
    scope,
    namePath: args.name_path,
    line: args.line,
    mayFollow: true,
  });
  const { found, unresolved, isUnknown } = await implementationsOf(snapshot, target);
  if (isUnknown) {
    const { name } = snapshot.project.languages.require(target.source.path);
    throw new SerenaError(
      "language_off",
      `The ${name} language server lists no implementations, and may be unable to. find_referencing_symbols on a class shows its subclasses.`,
    );
  }
  const symbols: SymbolInfo[] = [];
  for (const match of found)
    if (passesKinds(lastOf(match.chain).kind, args))
      symbols.push(await describeFound(snapshot, match, args, scope));
  return {
    symbols: symbols.sort((a, b) => byPlace({ ...a, line: a.startLine }, { ...b, line: b.startLine })),
    unconfirmed: textMatches(
      snapshot,
      unresolved.map((at) => ({ at, reason: "this base does not resolve to the project's sources" })),
    ),
  };
};

/** A type's subtypes, or the members that implement or override a member. */
export async function implementationsOf(snapshot: Snapshot, target: Match) {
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
  const isUnknown = found.size === 0 && !proposed && !analyzer.isDirect;
  return { found: [...found.values()], unresolved, isUnknown };
}

/** A symbol with the detail that was asked for. One in an ignored file, other than the `named` one, gives no text. */
export async function describeFound(
  snapshot: Snapshot,
  { source, chain }: Match,
  args: { include_body?: boolean | undefined; include_info?: boolean | undefined } & Pick<Detail, "children">,
  named: string,
  /** A server knows more about a use in the project than about a file that it has only just been shown. */
  hoverAt = nameOf(source, lastOf(chain)),
): Promise<SymbolInfo> {
  if (source.path !== named && isIgnored(snapshot, source.path)) {
    const { signature, ...place } = describeSymbol(source, chain);
    return { ...place, isIgnored: true };
  }
  const info = args.include_info && (await infoAt(snapshot, hoverAt));
  const detail = { body: args.include_body, ...(args.children && { children: args.children }) };
  return { ...describeSymbol(source, chain, detail), ...(info && { info }) };
}

/** This goes by the last listing, so that a look-up in the index need not scan the project. */
function isIgnored({ project }: Snapshot, file: string): boolean {
  return project.files.tree.last.ignoredSources.has(file);
}

/** The doc comment without its marks, unless the body that is shown holds it. */
function docOf({ source, chain }: Match, hasBody = false): string | undefined {
  const doc = docLines(source, lastOf(chain));
  if (!doc || (hasBody && doc.startLine >= linesOf(source, lastOf(chain)).startLine)) return undefined;
  const rows = withLineFeeds(textOfLines(source, doc))
    .split("\n")
    .map((row) =>
      row.replace(
        /^\s*(\/\*+|\*(?!\/)|\/\/+|r?"""|r?'''|"(?=.*"$))?\s?|\s*(\*\/|"""|'''|(?<=^\s*".*)")\s*$/g,
        "",
      ),
    )
    .filter(Boolean);
  return [...rows.slice(0, MAX_DOC_LINES), ...(rows.length > MAX_DOC_LINES ? ["…"] : [])].join("\n");
}

/** The server's hover text. It depends on other files, so it is never remembered. */
async function infoAt(snapshot: Snapshot, place: Location | undefined): Promise<string | undefined> {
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
