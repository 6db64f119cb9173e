import { readFileSync } from "node:fs";
import path from "node:path";
import { TSCONFIG, writeFiles } from "@serena/testing";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { withTree } from "../src/languages/syntax/parser.js";
import { replacer } from "../src/server/tools/edits/find-text.js";
import { WordFilter } from "../src/server/workspace/word-filter.js";
import { diffOf } from "../src/server/writer/describe-change.js";
import { encodeEdited } from "../src/server/writer/encode.js";
import { splitLines, withEndingsOf } from "../src/support/text/line-endings.js";
import { SourceText, withLineFeeds } from "../src/support/text/source-text.js";
import { ordered, spliced } from "../src/support/text/splice.js";
import { useSandbox } from "./use-sandbox.js";

fc.configureGlobal({ seed: 20270102, numRuns: 500 });

const kit = useSandbox();
const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 40 });
const mixed = textOf("a", "b", "😀", "\n", "\r\n", "\r");
const sourceOf = (text: string) => new SourceText("a", Buffer.from(text));

test("a replacement leaves every other byte, whatever the bytes are", () => {
  const bytes = fc.uint8Array({ maxLength: 60 }).map((array) => Buffer.from(array));
  fc.assert(
    fc.property(
      bytes,
      bytes,
      fc.constantFrom("utf-8", "latin-1", "cp1251", "shift_jis"),
      (head, tail, encoding) => {
        const around = (word: string) =>
          Buffer.concat([Buffer.from("#"), head, Buffer.from(`  ${word} `), tail]);
        const source = new SourceText("a", around("needle"), encoding);
        expect(encodeEdited(source, replacer({ needle: "needle", repl: "pin" })(source))).toEqual(
          around("pin"),
        );
      },
    ),
  );
});

test("a word filter never rules out a word that its file holds", () => {
  const word = fc.stringMatching(/^[\wé$😀]{1,12}$/u);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), fc.constantFrom(" ", ".", "\r\n", "("), (words, gap) => {
      const filter = new WordFilter(Buffer.from(words.join(gap)));
      for (const each of words) expect(filter.mayHold(WordFilter.hashes(each))).toBe(true);
    }),
  );
});

test("text goes in with the file's encoding, after its BOM", () => {
  fc.assert(
    fc.property(mixed, mixed, fc.constantFrom("utf-8", "utf-16le", "utf-16be"), (head, tail, encoding) => {
      const around = (word: string) =>
        iconv.encode(`\ufeff${head}${word}${tail}`, encoding, { addBOM: false });
      const source = new SourceText("a", around("<é>"));
      expect(encodeEdited(source, replacer({ needle: "<é>", repl: "𝒳" })(source))).toEqual(around("𝒳"));
    }),
  );
});

test("a needle across mixed endings does what it does to plain text, and nothing if it stays the same", () => {
  fc.assert(
    fc.property(mixed, mixed, mixed, mixed, (head, middle, tail, repl) => {
      const needle = withLineFeeds(`<${middle}>`);
      const source = sourceOf(`${head}<${middle}>${tail}`);
      const result = (text: string) => spliced(source.text, replacer({ needle, repl: text })(source));
      expect(result(needle)).toBe(source.text);
      expect(withLineFeeds(result(`[${repl}]`))).toBe(withLineFeeds(`${head}[${repl}]${tail}`));
      expect(result(`[${repl}]`).startsWith(head) && result(`[${repl}]`).endsWith(tail)).toBe(true);
    }),
  );
});

test("the lines that a new text keeps have their old endings", () => {
  const line = fc.record({
    ending: fc.constantFrom("\n", "\r\n", "\r"),
    fate: fc.constantFrom("keep", "drop", "add"),
  });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
      const source = sourceOf(lines.map(({ ending }, i) => `<${i}>${ending}`).join(""));
      const text = lines
        .map(({ fate }, i) => ({ keep: `<${i}>\n`, drop: "", add: `new\n<${i}>\n` })[fate])
        .join("");
      const result = withEndingsOf(source, { start: 0, end: source.text.length }, text).text;
      expect(withLineFeeds(result)).toBe(text);
      for (const [i, { ending, fate }] of lines.entries()) {
        if (fate !== "drop") expect(new RegExp(`<${i}>(\r?\n|\r)`).exec(result)?.[1]).toBe(ending);
      }
    }),
  );
});

test("the reply's diff turns the old lines into the new", () => {
  const piece = textOf("a", "b", "\n", "\r\n");
  fc.assert(
    fc.property(fc.array(fc.tuple(piece, piece, piece), { maxLength: 4 }), (parts) => {
      let text = "";
      const splices = parts.map(([kept, gone, come]) => {
        text += `.${kept}${gone}`;
        return { start: text.length - gone.length, end: text.length, text: come };
      });
      const source = sourceOf(`${text}.`);
      const lines = splitLines(source.text);
      let at = 0;
      for (const row of diffOf(source, ordered(source, splices)).split("\n")) {
        if (row.startsWith("@@")) at = Number(row.slice(3)) - 1;
        else if (row.startsWith("-")) expect(lines.splice(at, 1)).toEqual([row.slice(1)]);
        else if (row) lines.splice(at++, 0, row.slice(1));
      }
      expect(lines).toEqual(splitLines(spliced(source.text, splices)));
    }),
  );
});

test("a parse from a file's last tree equals a fresh one", async () => {
  const code = fc.array(
    fc.constantFrom("def f():\n    a\n", "    b = '😀'\r\n", "x = '''\n", "'''\n", "# c\n", "if a:\n    b\n"),
  );
  let fresh = 0;
  await fc.assert(
    fc.asyncProperty(code, async (lines) => {
      const shape = (file: string) =>
        withTree(file, lines.join(""), (root) => `${root} ${root.children.map((it) => it?.endIndex)}`);
      expect(await shape("same.py")).toBe(await shape(`${fresh++}.py`));
    }),
  );
});

test("a symbol edit changes only its symbol, among mixed endings, emoji and a BOM", async () => {
  const { root, serena } = kit.open({ "tsconfig.json": TSCONFIG, "a.ts": "" });
  const filler = textOf("\n", "\r\n", "\r", "/* 😀 */", "'𝒳é';", "'\u2028';");
  const ending = fc.constantFrom("\n", "\r\n");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("", "\ufeff"),
      filler,
      ending,
      ending,
      filler,
      async (bom, head, one, two, tail) => {
        const around = (value: string) =>
          `${bom}${head}function f() {${one}  return "${value}";${two}}${tail}`;
        writeFiles(root, { "a.ts": around("😀") });
        const body = 'function f() {\n  return "🙂🙂";\n}';
        await serena.call("replace_symbol_body", { relative_path: "a.ts", name_path: "f", body });
        expect(readFileSync(path.join(root, "a.ts"), "utf8")).toBe(around("🙂🙂"));
      },
    ),
    { numRuns: 25 },
  );
});
