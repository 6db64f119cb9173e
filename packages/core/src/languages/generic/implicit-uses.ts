import path from "node:path";
import { type Location, linePrefix, textBefore, textOf } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis, Search } from "../analysis.js";
import { roleOfFile } from "../file-roles.js";
import type { Objection } from "../language.js";

const CALLED_BY_NAME = /^(__\w+|[mM]ain|init|initialize|to_s|to_str|method_missing|[tT]oString)$/;

/** `@Route`, `#[Route]` or `[Route]`, at the start of a line. */
const ANNOTATION = /^\s*(@[\w.]+|#\[|\[[A-Z<])/;

/** These languages find a module or a class in the file of its name. */
const BY_FILE_NAME = /^(php|ruby|perl|haskell|erlang|elm|groovy|haxe|matlab|ada|pascal|qml|lean4)$/;

/** These take `Total` and `TOTAL` for the same name, at least for functions and types. */
export const IGNORES_CASE = /^(php|fortran|pascal|ada|vbnet|powershell|al|bsl|msl)$/;

/**
 * A pun is one name that is both a label and a variable, as `total` is in `{ total }`. These patterns match the
 * text before and after one.
 */
const PUNS: Record<string, [before: RegExp, after: RegExp][]> = {
  astro: [[/[{,]\s*$/, /^\s*[,}]/]],
  csharp: [[/\bnew\s*\{([^{}]*,)?\s*([\w.]+\.)?$/, /^\s*[,}]/]],
  dart: [[/[(,{]\s*:\s*((var|final)\s+)?$/, /^/]],
  elm: [[/\{([\w\s]*,)*\s*$/, /^\s*[,}]/]],
  gleam: [[/[(,]\s*$/, /^:\s*[,)]/]],
  haskell: [[/\{([^{}]*,)?\s*$/, /^\s*[,}]/]],
  julia: [[/\([^()]*;([^()]*,)?\s*$/, /^\s*[,)]/]],
  nix: [[/\binherit\b[^;]*$/, /^/]],
  ocaml: [
    [/[~?]\(?$/, /^(?!:)/],
    [/\{([^{}]*(;|\bwith))?\s*$/, /^\s*[;}]/],
  ],
  ruby: [[/[({,\w]\s*$/, /^:[ \t]*([,)}]|\r?\n)/]],
};

/** The ways in which a language or a framework can reach a symbol without a use that its server would list. */
export function implicitUses(language: string, search: Search, action: "rename" | "delete"): Objection[] {
  const { name, origin, kind, matches, confirmed } = search;
  const { source } = origin;
  const plain = (text: string) => text.replace(/[_-]/g, "").toLowerCase();
  const above = source.lineText(source.lineAt(origin.start) - 1);
  const reason = [
    CALLED_BY_NAME.test(name) && "the language may call it by its name",
    /\boverride\b/.test(linePrefix(origin)) && "it overrides a member of another type",
    ANNOTATION.test(above) && "the annotation above it may register it",
    ANNOTATION.test(linePrefix(origin)) && "its annotation may register it",
    /^(test|set_?up|tear_?down)/i.test(name) &&
      roleOfFile(source.path).role === "tests" &&
      "a test runner may find it by its name",
    kind === "top-level" &&
      BY_FILE_NAME.test(language) &&
      plain(path.posix.parse(source.path).name) === plain(name) &&
      "it may be loaded by the name of its file",
  ].find(Boolean);
  // A server resolves a pun to the variable or to the member, never to both. So for a member every pun counts.
  const puns = (kind === "member" ? matches : action === "rename" ? confirmed : []).filter((match) =>
    isPun(language, match),
  );
  return [
    ...(reason ? [{ at: origin, reason }] : []),
    ...puns.map((at) => ({
      at,
      reason: "it is a label and a variable at once here. Spell out both first",
      isFinal: action === "rename" && confirmed.includes(at),
    })),
  ];
}

/** The matches of a name in another case. */
export function inOtherCases(analysis: Analysis, origin: Location): Location[] {
  const name = textOf(origin);
  // PHP's variables and properties keep their case.
  const isVariable = (source: SourceText, start: number) =>
    source.path.endsWith(".php") && source.text[start - 1] === "$";
  if (isVariable(origin.source, origin.start)) return [];
  const word = new RegExp(`(?<!\\p{ID_Continue})${escapeRegex(name)}(?!\\p{ID_Continue})`, "giu");
  return analysis
    .filesLike(origin.source.path)
    .flatMap((file) => analysis.tryRead(file) ?? [])
    .flatMap((source) =>
      [...source.text.matchAll(word)]
        .filter(({ index, 0: text }) => text !== name && !isVariable(source, index))
        .map(({ index: start, 0: text }) => ({ source, start, end: start + text.length })),
    );
}

function isPun(language: string, { source, start, end }: Location): boolean {
  const [before, after] = [textBefore({ source, start }, 300), source.text.slice(end, end + 40)];
  if (/\b(import|export)\b[^;}]*$/.test(before) && language === "astro") return false;
  return PUNS[language]?.some(([lead, rest]) => lead.test(before) && rest.test(after)) ?? false;
}
