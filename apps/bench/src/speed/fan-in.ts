import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { TSCONFIG, writeFiles } from "@serena/testing";
import { type Row, row } from "../row.ts";
import { OurSide } from "../sides/our-side.ts";
import { memoryOf } from "../support/memory.ts";

const USES_PER_FILE = 10;

const LANGUAGES = {
  python: {
    extension: "py",
    definition: "def price(n: int) -> int:\n    return n\n",
    head: "from lib import price\n",
    use: (i: number) => `\n\ndef use${i}() -> int:\n    return price(${i})\n`,
  },
  typescript: {
    extension: "ts",
    definition: "export function price(n: number): number {\n  return n;\n}\n",
    head: 'import { price } from "./lib";\n',
    use: (i: number) => `\nexport function use${i}() {\n  return price(${i});\n}\n`,
  },
};

/** A generated function with 5,000 callers against one with 500. Time and memory may grow as much as the answer. */
export async function fanInRows(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, language] of Object.entries(LANGUAGES)) {
    const [small, large] = [await measure(language, 500), await measure(language, 5000)];
    for (const [what, ours] of large) {
      const isMemory = what === "Memory";
      rows.push(
        row({
          ...{ id: `scale-uses-${what}`, corpus: `generated ${name}`, unit: isMemory ? "MB" : "ms" },
          title: `${isMemory ? what : `\`${what}\``} with 5,000 uses, against 500`,
          ...{ ours, baseline: small.get(what) ?? [], target: { atMost: 10 } },
        }),
      );
    }
  }
  return rows;
}

async function measure({ extension, definition, head, use }: typeof LANGUAGES.python, uses: number) {
  const folder = mkdtempSync(path.join(tmpdir(), "sk-"));
  const [relative_path, new_path] = [`lib.${extension}`, `moved.${extension}`];
  const text = head + Array.from({ length: USES_PER_FILE }, (_, i) => use(i)).join("");
  const users = Array.from({ length: uses / USES_PER_FILE }, (_, i) => [`user${i}.${extension}`, text]);
  writeFiles(folder, {
    "tsconfig.json": TSCONFIG,
    [relative_path]: definition,
    ...Object.fromEntries(users),
  });
  await using side = new OurSide({ name: "generated", folder, languages: [], isLarge: false });
  rmSync(folder, { recursive: true });
  const host = await side.start();
  await side.fillIndex();

  const symbol = { name_path: "price", relative_path };
  const calls = {
    find_referencing_symbols: symbol,
    explore: { query: "price" },
    rename_symbol: { ...symbol, new_name: "cost" },
    replace_content: { relative_path, needle: "(n:", repl: "(m: bool, n:" },
    move_symbol: { ...symbol, new_path },
    move_file: { relative_path, new_path },
  };
  const results = new Map<string, number[]>();
  for (let round = 0; round < 3; round++) {
    for (const [tool, args] of Object.entries(calls)) {
      const { text, isError, ms } = await host.call(tool, args);
      if (isError) throw new Error(`${tool} with ${uses} uses: ${text.slice(0, 300)}`);
      results.set(tool, [...(results.get(tool) ?? []), ms]);
      if (!/^(find|explore)/.test(tool)) await host.call("undo_edit", { check: false });
    }
  }
  return results.set("Memory", [memoryOf(side.sandbox)]);
}
