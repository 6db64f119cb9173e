import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { BLOG, git, SHOP } from "@serena/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { failure, found, useSandbox } from "./use-sandbox.js";

const SAMPLE = 'export function sample(a: string) {\n  return a + "è";\n}\n';

describe("reading", () => {
  const kit = useSandbox({ keepBetweenTests: true });
  let root: string;
  let serena: Serena;
  const text = async (tool: string, args: object) => (await serena.callUntyped(tool, args)).text;

  beforeAll(() => {
    ({ root, serena } = kit.open({
      ...SHOP,
      ...BLOG,
      "src/broken.ts": "export const a: number = 'x';\nexport const b: number = 'y';\nexport const c = (;\n",
      "src/emoji.ts":
        'const e = "😀😀"; export function after() { return "😀"; } export const k = after();\n',
      "src/over.ts":
        "export function f(a: string): string;\nexport function f(a: number): number;\nexport function f(a: unknown) {\n  return a;\n}\n",
      "src/separator.ts": 'export const s = "a\u2028b";\nexport function below() {\n  return 1;\n}\n// end\n',
      "src/build/hidden.ts": "export function inBuild() {}\n",
      "forms/plain.ts": SAMPLE,
      "forms/crlf.ts": SAMPLE.replaceAll("\n", "\r\n"),
      "forms/cr.ts": SAMPLE.replaceAll("\n", "\r"),
      "forms/bom.ts": `\uFEFF${SAMPLE}`,
      "forms/latin1.ts": Buffer.from(SAMPLE, "latin1"),
      "forms/utf16.ts": Buffer.from(`\uFEFF${SAMPLE}`, "utf16le"),
      "forms/odd [name] é -x.ts": SAMPLE,
      "secret.py": 'PASSWORD = "hunter2-do-not-log"\n',
      "notes/long.txt": `${"a".repeat(45)}!\nthrow new\nError\nthrow new Error\n`,
      "notes/image.bin": Buffer.from("tax(\0\0\0"),
      "notes/big.txt": "a line of the large file, which is long enough to add up to megabytes\n".repeat(
        90_000,
      ),
    }));
  });

  test("an overview has lines, signatures and arrow members in source order", async () => {
    expect(await text("get_symbols_overview", { relative_path: "src/cart.ts" })).toBe(
      "src/cart.ts (12 lines)\n3-12 export class Cart implements Priced\n 4 private items: number[]\n 5-7 add = (item: number): void\n 8-11 total(): number",
    );
    expect((await serena.call("session_status", {})).data.projects[0].serena?.version).toBe("2.1.0");
  });

  test("a folder gives a map", async () => {
    expect(await text("get_symbols_overview", { relative_path: "blog" })).toContain(
      "blog/text.py (6 lines)\n1 LIMIT\n4-6 def slugify(value)",
    );
  });

  test("bodies are whole statements, and both languages are on", async () => {
    expect(await text("find_symbol", { name_path: "tax", include_body: true })).toBe(
      "src/price.ts:2-4 tax\nexport const tax = (cents: number) => {\n  return Math.round(cents * 0.2);\n};",
    );
    expect(await text("find_symbol", { name_path: "LIMIT", include_body: true })).toBe(
      "blog/text.py:1 LIMIT\nLIMIT = 40",
    );
    expect(await text("find_symbol", { name_path: "Post.slug", include_body: true })).toContain(
      "8-10 Post/slug\n    @property\n",
    );
  });

  test("name paths: dotted, absolute, overloads, substrings, kinds and limits", async () => {
    expect(await found(serena, "Cart.total")).toEqual(["src/cart.ts Cart/total"]);
    expect(await found(serena, "/total")).toEqual([]);
    expect(await found(serena, "f[1]")).toEqual(["src/over.ts f[1]"]);
    expect(await found(serena, "slug", { substring_matching: true, include_kinds: [12] })).toEqual([
      "blog/text.py slugify",
    ]);
    await expect(found(serena, "total", { max_matches: 1 })).rejects.toMatchObject(
      failure("ambiguous", /Priced\/total/),
    );
    expect(await text("find_symbol", { name_path: "slugfy" })).toMatch(/^No symbol matches\.\nNear: slugify/);
    expect(await text("find_symbol", { name_path: "Cart.add", include_info: true })).toContain(
      "(item: number) => void",
    );
  });

  test("a miss names a file in an output folder, which can be asked outright", async () => {
    expect(await text("find_symbol", { name_path: "inBuild" })).toContain("src/build/hidden.ts");
    expect(await found(serena, "inBuild", { relative_path: "src/build/hidden.ts" })).toHaveLength(1);
    await expect(text("get_symbols_overview", { relative_path: "docs/api.md" })).rejects.toMatchObject(
      failure("language_off"),
    );
  });

  test("positions are right after emoji and line separators", async () => {
    expect(await text("find_symbol", { name_path: "after", include_body: true })).toBe(
      'src/emoji.ts:1 after\nexport function after() { return "😀"; }',
    );
    expect(await text("find_declaration", { relative_path: "src/emoji.ts", regex: "= (after)" })).toContain(
      "src/emoji.ts:1 after",
    );
    expect(await text("find_symbol", { name_path: "below", include_body: true })).toBe(
      "src/separator.ts:2-4 below\nexport function below() {\n  return 1;\n}",
    );
  });

  test("files give one result however they were saved", async () => {
    const { data } = await serena.call("find_symbol", { name_path_pattern: "sample", include_body: true });
    expect(data.symbols).toHaveLength(7);
    for (const { body, startLine, endLine } of data.symbols)
      expect([body, startLine, endLine]).toEqual([SAMPLE.trim(), 1, 3]);
    for (const substring_pattern of ['"è";$', "return a.*;$"]) {
      const { matches } = (
        await serena.call("search_for_pattern", {
          substring_pattern,
          relative_path: "forms",
        })
      ).data;
      expect(matches.map(({ line, text }) => [line, text])).toEqual(Array(7).fill([2, '  return a + "è";']));
    }
  });

  test("declarations and implementations", async () => {
    const use = {
      relative_path: "blog/post.py",
      regex: "return (slugify)\\(",
      containing_symbol_name_path: "Post/slug",
    };
    expect(await text("find_declaration", use)).toBe("blog/text.py:4-6 slugify: def slugify(value)");
    await expect(
      text("find_declaration", { relative_path: "src/quote.ts", regex: "(tax)" }),
    ).rejects.toMatchObject(failure("ambiguous", /lines 1, 4/));
    expect(await text("find_implementations", { name_path: "Priced/total" })).toBe(
      "src/cart.ts:8-11 Cart/total: total(): number",
    );
    expect(await text("find_implementations", { name_path: "Post" })).toBe("No implementations.");
  });

  test("diagnostics share rows, and a syntax error hides no type error", async () => {
    expect(await text("get_diagnostics_for_file", { relative_path: "src/broken.ts" })).toBe(
      "src/broken.ts: 3 diagnostics\n1,2 error 2322: Type 'string' is not assignable to type 'number'.\n3 error 1109: Expression expected.",
    );
    expect(
      await text("get_diagnostics_for_file", { relative_path: "src/broken.ts", start_line: 3 }),
    ).toContain("1 diagnostic\n");
    expect(await text("get_diagnostics_for_file", { relative_path: "src/quote.ts" })).toBe(
      "src/quote.ts: no diagnostics",
    );
  });

  test("search goes line by line, with look-around, and skips binary files", async () => {
    expect(await text("search_for_pattern", { pattern: "throw.*Error" })).toBe(
      "notes/long.txt\n4:throw new Error",
    );
    expect(await text("search_for_pattern", { pattern: "new\\nError", multiline: true })).toBe(
      "notes/long.txt\n2:throw new\n3:Error",
    );
    expect(await text("search_for_pattern", { pattern: "(?<!`|\\+ )tax\\(" })).toBe(
      "src/quote.ts\n4:return tax(n);",
    );
    expect(await text("search_for_pattern", { pattern: "--version" })).toBe("No matches.");
    await expect(text("search_for_pattern", { pattern: "f0(" })).rejects.toMatchObject(
      failure("invalid_argument", /unclosed group/),
    );
  });

  test("an explosive pattern gets an answer or an error", async () => {
    expect(await text("search_for_pattern", { pattern: "(a+)+$", relative_path: "notes/long.txt" })).toBe(
      "No matches.",
    );
    const explosive = { relative_path: "src/cart.ts", regex: "(?:.*.*)*(never)" };
    await expect(text("find_declaration", explosive)).rejects.toMatchObject(
      failure("timeout", /nested repeats/),
    );
  });

  test("a result of megabytes is cut, and its spill file can be read by this client alone", async () => {
    const scope = serena.scope();
    const { text: shown, spillPath = "" } = await scope.call("search_for_pattern", {
      substring_pattern: "large file",
    });
    expect(Buffer.byteLength(shown)).toBeLessThanOrEqual(50 * 1024);
    expect(shown).toContain(spillPath);
    expect(statSync(spillPath).size).toBeGreaterThan(6e6);
    expect(statSync(spillPath).mode & 0o077).toBe(0);
    expect((await scope.call("read_file", { relative_path: spillPath, start_line: 90_001 })).text).toContain(
      "90000:a line",
    );
    await expect(text("read_file", { relative_path: spillPath })).rejects.toMatchObject(
      failure("outside_roots"),
    );
    await scope.close();
    expect(existsSync(spillPath)).toBe(false);
  });

  test("files and folders are sorted and numbered, and what is missing is an error", async () => {
    expect(await text("read_file", { relative_path: "src/quote.ts", start_line: 3, end_line: 4 })).toBe(
      "src/quote.ts:3-4 (5 lines)\n3:export function quote(n: number) {\n4:  return tax(n);",
    );
    expect(await text("list_dir", {})).toBe("blog/\ndocs/\nforms/\nnotes/\nsecret.py\nsrc/\ntsconfig.json");
    expect(await text("find_file", { file_mask: "p*.{py,ts}" })).toBe(
      "blog/post.py\nforms/plain.ts\nsrc/price.ts",
    );
    await expect(text("list_dir", { relative_path: "nowhere" })).rejects.toMatchObject(failure("not_found"));
    await expect(text("read_file", { relative_path: "src/quote.ts", start_line: 9 })).rejects.toMatchObject(
      failure("invalid_argument", /5 lines/),
    );
  });

  test("call_tool runs our version of a tool, or forwards one that only reads", async () => {
    expect(
      await text("call_tool", { tool_name: "find_symbol", tool_args: { name_path: "quote" } }),
    ).toContain("src/quote.ts:3-5 quote");
    const forwarded = await text("call_tool", {
      tool_name: "get_diagnostics_for_symbol",
      tool_args: { name_path: "b", reference_file: "src/broken.ts" },
    });
    expect(forwarded).toContain('"line": 2');
    const outside = {
      tool_name: "get_diagnostics_for_symbol",
      tool_args: { name_path: "b", reference_file: "../x.ts" },
    };
    await expect(text("call_tool", outside)).rejects.toMatchObject(failure("outside_roots"));
  });

  test("reading leaves the project untouched and its content out of every log", async () => {
    await text("find_symbol", { name_path: "PASSWORD", include_body: true, include_info: true });
    await text("read_file", { relative_path: "secret.py" });
    expect(git(root, "status", "--porcelain", "--ignored")).toBe("");
    const runs = path.join(kit.sandbox.stateDir, "runs");
    const logs = readdirSync(runs).flatMap((run) =>
      readdirSync(path.join(runs, run, "logs"), { recursive: true, withFileTypes: true }),
    );
    expect(logs.length).toBeGreaterThan(0);
    for (const log of logs.filter((entry) => entry.isFile())) {
      expect(readFileSync(path.join(log.parentPath, log.name), "utf8")).not.toContain("hunter2");
    }
  });
});
