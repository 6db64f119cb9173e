import { camelize } from "@vue/shared";
import { keyOf, type Location, type TextEdit, textOf } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import type { Role } from "../language.js";
import * as script from "../typescript/rename.js";
import { isComponentFile, type RegionKind, regionAt } from "./regions.js";
import { speltLike } from "./spellings.js";

/** The server's edits. In markup it ignores how the name is spelt, and often which side of a shorthand is meant. */
export async function renameEdits(search: Search, name: string): Promise<TextEdit[]> {
  const edits = new Map((await script.renameEdits(search, name)).map((edit) => [keyOf(edit), edit]));
  for (const use of [...search.confirmed, ...edits.values()]) {
    const kind = templateRegion(use);
    if (!kind) continue;
    if (search.roleOf(use) === "shorthand") {
      const sides = await sidesOf(search, use);
      edits.set(keyOf(use), { ...use, text: expanded(use, search.name, name, sides) });
    } else if (/^(tag|attribute|directive|ref)$/.test(kind))
      edits.set(keyOf(use), { ...use, text: speltLike(use, search.name, name) });
  }
  return [...edits.values()];
}

export function respell(role: Role, search: Search, name: string, use: Location): string {
  if (role === "shorthand" && templateRegion(use)) {
    const isMember = search.kind === "member";
    return expanded(use, search.name, name, { key: isMember, value: !isMember });
  }
  return textOf(use) === search.name ? script.respell(role, search, name) : speltLike(use, search.name, name);
}

export function nameProblem(search: Search, name: string): string | undefined {
  const kinds = search.confirmed.map(templateRegion);
  if (kinds.includes("directive") && !/^v[A-Z]/.test(name))
    return "would not be a directive, whose name starts with v and a capital";
  if (kinds.includes("attribute") && /^(key|ref|class|style|is)$/.test(name))
    return "is an attribute that Vue keeps for itself";
  return script.nameProblem(search, name);
}

function templateRegion({ source, start }: Location): RegionKind | undefined {
  const kind = isComponentFile(source.path) ? regionAt(source.text, start)?.kind : undefined;
  return kind === "script" ? undefined : kind;
}

interface Sides {
  key: boolean;
  value: boolean;
}

/** Shows the server a shorthand spelt out, and asks which of its sides is the symbol. */
async function sidesOf(search: Search, use: Location): Promise<Sides> {
  const text = spelt(use, textOf(use), camelize(textOf(use)));
  const analysis = search.analysis.withEdits([{ ...use, text }]);
  const source = analysis.tryRead(use.source.path) ?? use.source;
  const starts = [use.start, use.start + text.lastIndexOf(camelize(textOf(use)))];
  const answers = await analysis.definitions(starts.map((start) => ({ source, start, end: start })));
  const confirmed = new Set(search.confirmed.map(keyOf));
  const shift = text.length - (use.end - use.start);
  const [key = false, value = false] = answers.map((places) =>
    places.some(({ source: { path }, start }) => {
      const isBehind = path === source.path && start > use.start;
      const isItself = path === source.path && start === use.start;
      return !isItself && confirmed.has(`${path}:${isBehind ? start - shift : start}`);
    }),
  );
  return { key, value };
}

function expanded(use: Location, old: string, name: string, { key, value }: Sides): string {
  const renamed = speltLike(use, old, name);
  return key === value ? renamed : spelt(use, key ? renamed : textOf(use), value ? name : old);
}

/** Modifiers, as in `:size.prop`, would come to stand behind the value. The check then refuses the edit. */
function spelt(use: Location, key: string, value: string): string {
  return templateRegion(use) === "shorthand" ? `${key}="${value}"` : `${key}: ${value}`;
}
