import type { Location } from "../../support/text/location.js";
import { replaceNested } from "../../support/text/replace-nested.js";
import type { Search } from "../analysis.js";
import { namesAround } from "../generic/names.js";
import type { Objection } from "../language.js";
import { childrenOf, closest, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { doctestAround } from "./doctests.js";
import { attributesOf, itemNamed } from "./syntax.js";

type Action = "rename" | "delete";

/** Attributes that neither register an item nor use its name. */
const INERT =
  /^(allow|warn|deny|forbid|expect|cfg|doc|inline|cold|must_use|deprecated|track_caller|non_exhaustive|repr|derive|default|macro_export|macro_use|target_feature|automatically_derived|rustfmt|clippy|error|source|from|async_trait|instrument|tracing|should_panic|ignore|path|link_name)$/;

/** Derives that make nothing of the names of fields and variants, beyond what `Debug` prints. */
const NAMELESS = /^(Debug|Clone|Copy|Default|(Partial)?(Eq|Ord)|Hash|Error)$/;

export async function objections(search: Search, action: Action): Promise<Objection[]> {
  const found = await readNodes(search.declarations, (node, at): Objection | undefined => {
    const item = itemNamed(node);
    const final = item && finalReason(item, search.name);
    const reason = final ?? (item && reasonFor(item, action));
    return reason ? { at, reason, isFinal: !!final } : undefined;
  });
  return found.filter((objection) => !!objection);
}

function finalReason(item: SyntaxNode, name: string): string | undefined {
  if (name === "main" && item.type === "function_item" && item.parent?.type === "source_file")
    return "the language calls it by its name";
  return item.type === "mod_item" && !item.childForFieldName("body")
    ? "a file has this module's name. move_file renames the two together"
    : undefined;
}

function reasonFor(item: SyntaxNode, action: Action): string | undefined {
  const names = attributeNames(item);
  if (
    names.includes("no_mangle") ||
    (item.parent?.parent?.type === "foreign_mod_item" && !names.includes("link_name"))
  )
    return "the linker knows it by this name";
  const isMember = /^(field_declaration|enum_variant)$/.test(item.type);
  const owner = isMember ? closest(item, /^(struct|enum|union)_item$/) : undefined;
  const isNamedApart =
    action === "rename" && attributesOf(item).some(({ text }) => /\brename\s*=/.test(text));
  const derive = derivesOf(owner).find((it) => !NAMELESS.test(it) && !(isNamedApart && /erialize$/.test(it)));
  if (derive) return `derive(${derive}) may use its name`;
  const block = item.parent?.parent?.type === "impl_item" ? item.parent.parent : undefined;
  const active = [
    ...(isMember || derivesOf(item).length > 0 ? [] : names),
    ...attributeNames(owner ?? block),
  ].find((it) => !INERT.test(it) && !(action === "rename" && /^(test|bench|tokio|serde)$/.test(it)));
  if (active) return `the attribute ${active} may register it or use its name`;
  if (action === "rename") return undefined;
  if (block?.childForFieldName("trait")) return "the trait's default would take its place";
  if (owner && attributeNames(owner).includes("repr")) return "the layout of its type is fixed by repr";
  const later = childrenOf(item.parent).filter(
    (it) => it.type === item.type && it.startIndex > item.startIndex,
  );
  const isCastable =
    item.type === "enum_variant" && !item.parent?.children.some((it) => it?.childForFieldName("body"));
  if (isCastable && later[0] && !later[0].childForFieldName("value"))
    return "the variants after it would change their values";
  return undefined;
}

/** The first word of each attribute, also of one under `cfg_attr`. */
function attributeNames(item: SyntaxNode | undefined): string[] {
  return attributesOf(item).flatMap(({ text }) => {
    let list = text.slice(2, -1).replace(/"(\\.|[^"\\])*"/gs, "");
    const isConditional = /^\s*cfg_attr\b/.test(list);
    list = list.replace(/^\s*(cfg_attr|unsafe)\s*\(/, "");
    return replaceNested(list, /\([^()]*\)/g)
      .split(",")
      .slice(Number(isConditional))
      .flatMap((it) => /\w+/.exec(it)?.[0] ?? []);
  });
}

function derivesOf(item: SyntaxNode | undefined): string[] {
  return attributesOf(item).flatMap(
    ({ text }) => /\bderive\(([^)]*)/.exec(text)?.[1]?.match(/\w+(?!\w|::)/g) ?? [],
  );
}

/** A doctest, the `{name}` of a format string, a path in an attribute, or what `Debug` prints of the symbol. */
export function mayName(node: SyntaxNode, match: Location, { kind, name }: Search): boolean {
  const { source, start, end } = match;
  const [before, after] = [
    source.text.slice(source.lineStart(source.lineAt(start)), start),
    source.text.slice(end, end + 3),
  ];
  if (/comment/.test(node.type)) {
    const code = before.replace(/^\s*\/\/[/!]/, "").replace(/"(\\.|[^"\\])*"/g, "");
    return kind !== "local" && !!doctestAround(match) && !/\/\/|"/.test(code);
  }
  const isCaptured =
    (/(?<!\{)\{$/.test(before) && /^[}:]/.test(after)) ||
    (/\{[^{}]*:[^{}]*$/.test(before) && after[0] === "$");
  if (isCaptured) return kind !== "member" && !!closest(node, /^token_tree$/);
  if (kind === "local") return false;
  const attribute = closest(node, /^attribute$/);
  if (attribute)
    return (
      !/^(cfg|doc|deprecated)\b/.test(attribute.text) &&
      !/feature\s*=\s*"$/.test(before) &&
      !!namesAround(match)
    );
  // What the project writes itself does not follow the name.
  if (/^write(ln)?!/.test(closest(node, /^macro_invocation$/)?.text ?? "")) return false;
  return /^[A-Z]/.test(name)
    ? /^( \{|\()/.test(after)
    : kind === "member" && /[{,] $/.test(before) && after.startsWith(": ");
}
