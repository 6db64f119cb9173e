import * as z from "zod";
import type { Answer } from "../sides/host.ts";
import { isFileOrFolder, parseBareSymbols } from "./bare-symbols.ts";

const JSON_TOOLS = ["find_symbol", "get_symbols_overview", "search_for_pattern", "find_referencing_symbols"];

/** False when bare Serena failed or found its answer too long. Such a question measures nothing. */
export function isUsable(tool: string, { text, isError }: Answer): boolean {
  return !isError && (!JSON_TOOLS.includes(tool) || /^[[{]/.test(text));
}

/** How our text differs in substance from bare Serena's usable answer, if it does. */
export function differenceOf(tool: string, ours: Answer, bare: Answer): string | undefined {
  if (ours.isError) return `only we fail: ${ours.text.slice(0, 300)}`;
  const isCut = /\n\[Cut\. [^\n]*$/.test(ours.text);
  const { missing = [], extra = [] } = COMPARISONS[tool]?.(ours.text, bare.text) ?? {};
  if (missing.length > 0 && !isCut) return `we lack ${missing.slice(0, 3).join(", ")}`;
  if (extra.length > 0) return `bare Serena lacks ${extra.slice(0, 3).join(", ")}`;
}

type Comparison = (ours: string, bare: string) => { missing: string[]; extra?: string[] };

const COMPARISONS: Record<string, Comparison> = {
  find_symbol(ours, bare) {
    const heads = [...ours.matchAll(/^(\S[^:\n]*\.\w+):(\d+)(?:-(\d+))? (.*)/gm)];
    const unmatched = new Set(heads);
    const missing = parseBareSymbols(bare)
      .filter((symbol) => !isFileOrFolder(symbol))
      .filter(({ path, namePath, startLine, endLine, body = "" }) => {
        const head = [...unmatched].find(
          ([, file, start, end = start, rest]) =>
            file === path &&
            rest?.startsWith(namePath) &&
            Number(start) <= startLine &&
            Number(end) >= endLine,
        );
        return !(head && unmatched.delete(head) && ours.includes(body, head.index));
      });
    return {
      missing: missing.map(({ path, startLine, namePath }) => `${path}:${startLine} ${namePath}`),
      extra: [...unmatched].map(([head]) => head),
    };
  },
  get_symbols_overview(ours, bare) {
    const entry = z.union([z.string(), z.record(z.string(), z.unknown())]);
    const names = Object.values(z.record(z.string(), z.array(entry)).parse(JSON.parse(bare)))
      .flat()
      .flatMap((item) => (typeof item === "string" ? item : Object.keys(item)));
    return { missing: names.filter((name) => !ours.includes(name)) };
  },
  search_for_pattern(ours, bare) {
    const our = ourLines(ours, /^(\d+):/);
    // Bare Serena also searches the settings that it wrote into its copy.
    const their = bareLines(bare).filter((place) => !place.startsWith(".serena/"));
    return { missing: without(their, our), extra: without(our, their) };
  },
  // We may know more: aliases, overloads, and uses that Serena confirms only when asked one by one.
  find_referencing_symbols: (ours, bare) => ({
    missing: without(bareLines(bare), ourLines(ours, /^ (\d+)/)),
  }),
};

/** The `path:line` of each marked line in bare Serena's answer to a search or to a request for references. */
export function bareLines(text: string): string[] {
  return Object.entries(z.record(z.string(), z.unknown()).parse(JSON.parse(text))).flatMap(([path, found]) =>
    // A match of `^\s+` also marks the blank lines above it.
    [...JSON.stringify(found).matchAll(/(?:"|\\n) {2}> *(\d+):(?!\\n)/g)].map(
      ([, line]) => `${path}:${Number(line) + 1}`,
    ),
  );
}

/** The same from our text, in which `row` lines follow the line with their path. */
function ourLines(text: string, row: RegExp): string[] {
  let path = "";
  return text.split("\n").flatMap((line) => {
    const [, number] = row.exec(line) ?? [];
    if (number) return `${path}:${number}`;
    const [, file = "", imports] = /^(.*?)(?: \(import ([\d, ]+)\))?$/.exec(line) ?? [];
    path = file;
    return imports?.split(", ").map((at) => `${path}:${at}`) ?? [];
  });
}

function without(items: readonly string[], others: readonly string[]): string[] {
  const excluded = new Set(others);
  return items.filter((item) => !excluded.has(item));
}
