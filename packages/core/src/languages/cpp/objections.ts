import { keyOf, type Location, wordMatches } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import type { Objection } from "../language.js";
import { chainAround, chainAt, extentOf, lastOf, nameOf } from "../symbol-node.js";
import { derivedOwnerOf, endOfParameters } from "./overrides.js";
import { isMacroName, type Macro, macrosOf } from "./preprocessor.js";

type Action = "rename" | "delete";

const ENTRY_POINTS = /^(w?main|w?WinMain|DllMain|_start|LLVMFuzzer\w+|JNI_On\w+)$/;

/** A runtime finds these by name, in a library that it loads. */
const LOADED = /^(PyInit_|luaopen_|Java_|Init_|R_init_|napi_register_)/;

/** The language or a library looks for these, and may go on in another way without an error if they are gone. */
const CUSTOMISED =
  /^(swap|c?r?(begin|end)|hash_value|(to|from)_json|PrintTo|AbslHashValue|AbslStringify|format_as|tag_invoke|make_error_(code|condition)|is_transparent|(value|difference|element|allocator|promise)_type|iterator_(category|concept)|rebind|await_\w+|get_return_object\w*)$/;

export async function objections(search: Search, action: Action): Promise<Objection[]> {
  const { analysis, name, origin, kind, declarations } = search;
  const chain = chainAt(await analysis.outline(origin.source.path), origin.start);
  if (kind === "local" && chain)
    return [{ at: origin, reason: "a macro hides what kind of symbol it is", isFinal: true }];
  if (
    kind === "local" ||
    (!chain && !isMacroName(origin) && search.confirmed.every((it) => it.source === origin.source))
  )
    return usedByMacros(search);
  if (chain?.length === 1 && !lastOf(chain).qualifier && ENTRY_POINTS.test(name))
    return [{ at: origin, reason: "the language calls it by its name", isFinal: true }];

  const found: Objection[] = [...pasted(search), ...(isMacroName(origin) ? forMacro(search) : [])];
  if (LOADED.test(name)) found.push({ at: origin, reason: "a runtime looks it up by this name" });
  if (CUSTOMISED.test(name) && !origin.source.path.endsWith(".c"))
    found.push({ at: origin, reason: "the language or a library may look for this name" });
  for (const at of declarations) {
    const outside = search.definitionsOf(at).find(({ source }) => !analysis.owns(source.path));
    const reason = outside
      ? "a header outside the project declares it, or a method that it overrides"
      : ((await overrideReason(search, at)) ??
        (action === "delete" ? await deleteReason(search, at) : undefined));
    if (reason) found.push({ at, reason, isFinal: !!outside });
  }
  const hasBody = async ({ source, start }: Location) => {
    const node = chainAt(await analysis.outline(source.path), start)?.at(-1);
    return node?.kind !== "Function" || /[{=]/.test(source.text.slice(start, extentOf(source, node).end));
  };
  if (action === "rename" && !(await Promise.all(declarations.map(hasBody))).includes(true))
    found.push({
      at: origin,
      reason: "the project has no body for it, so the linker may take one from elsewhere",
    });
  return [...found, ...(await inTemplates(search))];
}

/** clangd cannot tell what a method overrides if a base is a parameter of the template, or does not resolve. */
async function overrideReason(
  { analysis, name }: Search,
  at: Location,
  mayBeOwn = true,
): Promise<string | undefined> {
  const owner = await derivedOwnerOf(analysis, at);
  const own = owner && nameOf(at.source, lastOf(owner.chain));
  if (!owner || !own) return undefined;
  const { source } = at;
  const list = { start: own.end, end: source.text.indexOf("{", own.end) };
  const bases = [
    ...source.text
      .slice(list.start, list.end)
      .matchAll(/\b(?!(?:public|protected|private|virtual|final)\b)[a-z_]\w*/gi),
  ].map(({ index, 0: word }) => ({
    source,
    start: list.start + index,
    end: list.start + index + word.length,
  }));
  const head = extentOf(source, lastOf(owner.chain)).start;
  const isOpen = (found: Location[]) =>
    found.length === 0 ||
    found.some((it) => it.source === source && head <= it.start && it.start < own.start);
  const after = source.text.slice(endOfParameters(at) ?? at.end).split(/[{;]/, 1)[0] ?? "";
  const isMarked =
    /\b(override|final)\b/.test(after) || /\bvirtual\b/.test(source.lineText(source.lineAt(at.start)));
  return (mayBeOwn ? isMarked : name) && (await analysis.definitions(bases)).some(isOpen)
    ? "it may override a method of a base that clangd cannot resolve"
    : undefined;
}

/** The other methods of the name that may override a virtual one through such a base. */
async function inTemplates(search: Search): Promise<Objection[]> {
  const isVirtual = search.declarations.some(({ source, start }) =>
    /\b(virtual|override|final)\b/.test(source.lineText(source.lineAt(start))),
  );
  const found: Objection[] = [];
  for (const at of isVirtual ? search.matches.filter((it) => !search.confirmed.includes(it)) : []) {
    const reason = await overrideReason(search, at, false);
    if (reason) found.push({ at, reason });
  }
  return found;
}

/** Some declarations act by being there. */
async function deleteReason({ analysis }: Search, { source, start }: Location): Promise<string | undefined> {
  const chain = chainAt(await analysis.outline(source.path), start);
  if (!chain) return undefined;
  const [node, parent] = [lastOf(chain), chain.at(-2)];
  const extent = extentOf(source, node);
  const text = source.text.slice(source.lineStart(source.lineAt(extent.start)), extent.end);
  const head = text.split("{", 1)[0] ?? "";
  if (
    /(__attribute__|\[\[|__declspec)[\s\S]*\b(constructor|destructor|used|section|weak|interrupt|alias)\b/.test(
      head,
    )
  )
    return "an attribute has it run or kept without a call";
  if (/=\s*delete\b/.test(head)) return "it is there to forbid a call";
  if (node.kind === "Field")
    return "it counts in the layout of its type, and in lists of values without names";
  if (parent?.kind === "Enum") {
    const next = parent.children[parent.children.indexOf(node) + 1];
    const isCounted = next && !source.lineText(next.startLine).includes("=");
    return isCounted ? "the constants after it would change their values" : undefined;
  }
  const isPlain =
    /^\s*((static|extern|const|constexpr|inline|unsigned|signed)\s+)*(char|int|long|short|float|double|bool|\w+_t)\b[^(]*$/.test(
      text,
    );
  return node.kind === "Variable" && !source.path.endsWith(".c") && !isPlain
    ? "its initialiser may act by being run"
    : undefined;
}

/** A macro that the function calls, itself or through others, can name its locals. */
async function usedByMacros({ analysis, name, origin, scope }: Search): Promise<Objection[]> {
  const around = chainAround(await analysis.outline(origin.source.path), origin.start).at(-1);
  const within = scope ?? (around && extentOf(origin.source, around));
  const naming = (word: string) =>
    analysis
      .holders(word, origin.source.path)
      .flatMap(macrosOf)
      .filter(
        (it) =>
          !it.parameters.includes(word) &&
          new RegExp(`(?<![\\w.]|->)${word}\\b`).test(it.body.replace(/"(\\.|[^"\\])*"/g, "")),
      );
  const isCalled = (macro: Macro, seen = new Set<string>()): boolean =>
    !seen.has(macro.name) &&
    (wordMatches(origin.source, macro.name, within).length > 0 ||
      naming(macro.name).some((outer) => isCalled(outer, seen.add(macro.name))));
  return naming(name)
    .filter((macro) => isCalled(macro))
    .map((at) => ({ at, reason: "the function calls this macro, whose body holds the name" }));
}

/** `prefix_##x`, with a call of the macro that passes the rest of the name. */
function pasted({ analysis, name, origin }: Search): Objection[] {
  const found = new Map<string, Objection>();
  const sources = analysis.holders("define", origin.source.path).filter(({ text }) => text.includes("##"));
  for (const macro of sources.flatMap(macrosOf)) {
    for (const [chain] of macro.body.matchAll(/\w+(?:\s*##\s*\w+)+/g)) {
      const parts = chain.split(/\s*##\s*/);
      if (parts.every((part) => macro.parameters.includes(part))) continue;
      const pattern = parts.map((part) => (macro.parameters.includes(part) ? "(\\w+)" : part)).join("");
      const pieces = new RegExp(`^${pattern}$`).exec(name)?.slice(1);
      if (
        pieces?.every((piece) =>
          analysis.holders(piece, origin.source.path).some((it) => wordMatches(it, piece).length > 0),
        )
      )
        found.set(keyOf(macro), { at: macro, reason: "this macro can put the name together" });
    }
  }
  return [...found.values()];
}

/** A macro can be set by the build, or read by a header from elsewhere. */
function forMacro({ analysis, name, origin, confirmed }: Search): Objection[] {
  const flags = analysis.holders(`D${name}`).flatMap((source) => wordMatches(source, `D${name}`));
  const isBeforeInclude = /^\s*#\s*include\b/m.test(origin.source.text.slice(origin.end));
  const isForOthers = name.startsWith("_") || (isBeforeInclude && confirmed.every(isMacroName));
  return [
    ...flags.map((at) => ({ at, reason: "the build sets it here" })),
    ...(isForOthers ? [{ at: origin, reason: "a header from outside the project may read it" }] : []),
  ];
}
