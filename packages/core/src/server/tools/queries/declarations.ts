import { z } from "zod";
import type { SymbolInfo } from "../../../catalogue/results.js";
import { confine, tryConfine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { bounded, compilePattern } from "../../../support/text/pattern.js";
import { type SourceText, withLineFeeds } from "../../../support/text/source-text.js";
import { describeSymbol, linesOf } from "../../index/describe-symbol.js";
import { positionPattern } from "../../index/positions.js";
import { parseAnswer, type SerenaSymbol, serenaSymbol } from "../../index/serena-symbols.js";
import { lastOf, passesKinds } from "../../index/symbol-node.js";
import type { Handler, Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { byPlace } from "../../workspace/search-lines.js";
import { tidyInfo } from "./find-symbol.js";
import { matchOf, resolveSymbol, serenaName } from "./match-symbols.js";

export const findDeclaration: Handler<"find_declaration"> = async (project, args, call) => {
  const file = confine(project.root, args.relative_path);
  const regex = compilePattern(args.regex);
  const container = args.containing_symbol_name_path;
  const owners = container ? await resolveSymbol(project, file, container, call) : undefined;
  const source = owners?.[0].source ?? project.files.read(file);
  project.languages.require(file);
  const spans = owners?.map(({ chain }) => linesOf(source, lastOf(chain))) ?? [
    { startLine: 1, endLine: Infinity },
  ];
  const offset = onlyMatch(source, regex, spans);

  await project.view.sync(call);
  project.languages.require(file);
  const place = `${file}:${source.lineAt(offset)}`;
  const position = positionPattern(source, offset);
  if (!position) {
    throw new SerenaError(
      "serena_failed",
      `Serena cannot name a column that far into ${place}, after its emoji. Try find_symbol.`,
    );
  }
  const query = { relative_path: file, regex: position, include_info: args.include_info ?? false };
  const answer = await project.session.read("find_declaration", query, call).catch((error) => {
    if (!SerenaError.is(error, "serena_failed") || !/No symbol declaration found|outside/.test(error.message))
      throw error;
    throw new SerenaError(
      "not_found",
      `The name at ${place} is untyped, or declared in a dependency. Try find_symbol.`,
    );
  });
  const found = parseAnswer(serenaSymbol, answer);
  const symbol = await describeAnswer(project, found, call, args.include_body);
  if (!symbol) {
    const hover = found.info ? `\n${tidyInfo(found.info)}` : "";
    throw new SerenaError(
      "outside_roots",
      `The name at ${place} is ${found.name_path}, declared outside the project.${hover}`,
    );
  }
  return { symbol };
};

export const findImplementations: Handler<"find_implementations"> = async (project, args, call) => {
  const [target] = await resolveSymbol(
    project,
    confine(project.root, args.relative_path),
    args.name_path,
    call,
  );
  await project.view.sync(call);
  const query = { ...serenaName(target), include_info: args.include_info ?? false };
  const answer = await project.session.read("find_implementations", query, call).catch((error) => {
    if (!SerenaError.is(error, "serena_failed") || !/-32601|Unhandled method/i.test(error.message))
      throw error;
    const { name } = project.languages.require(target.source.path);
    throw new SerenaError(
      "language_off",
      `The ${name} language server cannot list implementations. find_referencing_symbols on a class shows its subclasses.`,
    );
  });
  const { sources, ignoredSources } = project.files.tree.last;
  const symbols: SymbolInfo[] = [];
  for (const found of parseAnswer(z.array(serenaSymbol), answer)) {
    const isListed = sources.has(found.relative_path) || ignoredSources.has(found.relative_path);
    const symbol = isListed && passesKinds(found.kind, args) && (await describeAnswer(project, found, call));
    if (symbol) symbols.push(symbol);
  }
  return {
    symbols: symbols.sort((a, b) => byPlace({ ...a, line: a.startLine }, { ...b, line: b.startLine })),
  };
};

/** A symbol from one of Serena's answers, in our form; `undefined` if it lies outside the project. */
async function describeAnswer(project: Project, found: SerenaSymbol, call: Call, body?: boolean) {
  const file = tryConfine(project.root, found.relative_path);
  if (file === undefined) return undefined;
  const match = await matchOf(project, file, found, call);
  if (!match) throw new SerenaError("conflict", `${file} changed during the call. Try again.`);
  const info = tidyInfo(found.info);
  return { ...describeSymbol(match.source, match.chain, { body }), ...(info && { info }) };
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
