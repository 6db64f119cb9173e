import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const src = fileURLToPath(new URL("../src", import.meta.url));
const languages = readdirSync(path.join(src, "languages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !["generic", "syntax"].includes(entry.name))
  .map(({ name }) => name);

/** The lines of code in some folders that match, as `file: line`. */
function linesMatching(folders: string[], pattern: RegExp): string[] {
  const files = folders.flatMap((folder) =>
    readdirSync(path.join(src, folder), { recursive: true, encoding: "utf8" }).map(
      (file) => `${folder}/${file}`,
    ),
  );
  return files
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) =>
      readFileSync(path.join(src, file), "utf8")
        .split("\n")
        .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line) && pattern.test(line))
        .map((line) => `${file}: ${line.trim()}`),
    );
}

test("no code outside languages/ asks which language a file is in", () => {
  const names = languages.join("|");
  const asks = new RegExp(
    [
      `languages/(${names})/`,
      `(===|!==|case) "(${names})\\w*"`,
      String.raw`endsWith\("\.(py|ts|js|go|rs|java|vue)\b`,
      String.raw`\\\.\(?(pyi?|tsx?|go|rs|java|vue)\b`,
    ].join("|"),
    "i",
  );
  expect(languages).toContain("python");
  expect(linesMatching(["catalogue", "host", "server", "support"], asks)).toEqual([]);
});

test("the catalogue and the support code import nothing of the two processes", () => {
  expect(linesMatching(["catalogue", "support"], /from "(\.\.\/)+(host|server)\//)).toEqual([]);
});
