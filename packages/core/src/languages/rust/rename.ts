import { type TextEdit, textBefore } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import type { Role } from "../language.js";

/** `Point { x }` names a field and a variable. Only one of them changes. */
export function respell(role: Role, { kind, name: old }: Search, name: string): string {
  if (role !== "shorthand" && role !== "binding") return name;
  return kind === "member" ? `${name}: ${old}` : `${old}: ${name}`;
}

export async function renameEdits(search: Search, name: string): Promise<TextEdit[]> {
  return search.confirmed.flatMap((use) => {
    const { source, start } = use;
    // Syntax alone can take a block for a literal. A word that is two symbols has two definitions.
    const role = search.definitionsOf(use).length === 1 ? "unknown" : search.roleOf(use);
    const text = respell(role, search, name);
    const mode = text === name ? "" : /\b(ref\s+)?(mut\s+)?$/.exec(textBefore({ source, start }, 40))?.[0];
    if (!mode) return { ...use, text };
    // The field's name goes before `ref mut`.
    const isField = search.kind === "member";
    const key = { source, start: start - mode.length, end: start - mode.length };
    return isField
      ? { ...key, text: `${name}: ` }
      : [
          { ...key, text: `${search.name}: ` },
          { ...use, text: name },
        ];
  });
}
