import { readFileSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { git, PAIR, servers, writeFiles } from "@serena/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { found, useSandbox } from "./use-sandbox.js";

const SECRETS = /hunter2|918273|MIIEvQ/;

describe.each([
  ["typescript_tsgo", "python_ty"],
  ["typescript", "python"],
])("with %s and %s", (...named) => {
  const kit = useSandbox({ keepBetweenTests: true });
  let root: string;
  let serena: Serena;
  const read = (file: string) => readFileSync(path.join(root, file), "utf8");
  /** All that a caller gets: the text and the data, or the error. */
  const reply = (tool: string, args: object) =>
    serena.callUntyped(tool, args).then(
      ({ text, data }) => `${text}\n${JSON.stringify(data)}`,
      (error) => `${error.code}: ${error.message}`,
    );

  beforeAll(() => {
    ({ root, serena } = kit.open({
      ...PAIR,
      ...servers(...named),
      "bin/cli.ts": "import { foo } from '../a';\nexport function main() {\n  foo();\n}\n",
      "pkg/__init__.py": "",
      "pkg/core.py": "def price(n):\n    return n\n\n\nclass Store:\n    def open(self, key=''): ...\n",
      "pkg/env/__init__.py": "",
      "pkg/env/x.py": "from pkg.core import price\n\n\ndef total():\n    return price(1)\n",
      "settings.py":
        "import local_settings\nfrom local_settings import API_KEY, PEM, PIN, connect\n\nKEY = API_KEY\nsize: int = API_KEY\nlines: int = PEM\nname: str = PIN\nconnect()\nmode: int = 'visible'\n",
      "config.ts":
        "import { TOKEN } from './local';\nimport { BUILT } from './dist/built';\nexport const copy = TOKEN;\nexport const wrong: 'other' = TOKEN;\nexport const more = [BUILT];\n",
    }));
    writeFiles(root, {
      ".gitignore": "bin/\nenv/\nlocal*\ndist/\n",
      "local_settings.py":
        'from pkg.core import Store\n\nAPI_KEY = "sk-hunter2"\nPIN = 918273\nPEM = "BEGIN\\nMIIEvQ"\n\n\ndef connect(password="hunter2-db"):\n    """Uses hunter2."""\n\n\nclass Vault(Store):\n    def open(self, key="hunter2-vault"): ...\n',
      "local.ts": 'export const TOKEN = "tok-hunter2";\n',
      "dist/built.ts": 'export const BUILT: string = "hunter2-built";\n',
    });
  });

  test("a tracked file counts whatever .gitignore says, and a rename reaches it", async () => {
    expect([await found(serena, "main"), await found(serena, "total")]).toEqual([
      ["bin/cli.ts main"],
      ["pkg/env/x.py total"],
    ]);
    expect((await serena.call("find_referencing_symbols", { name_path: "price" })).text).toContain(
      "5 total: return price(1)",
    );
    await serena.call("rename_symbol", { name_path: "foo", relative_path: "a.ts", new_name: "bar" });
    await serena.call("rename_symbol", {
      name_path: "price",
      relative_path: "pkg/core.py",
      new_name: "cost",
    });
    expect(read("bin/cli.ts")).toBe("import { bar } from '../a';\nexport function main() {\n  bar();\n}\n");
    expect(read("pkg/env/x.py")).toBe("from pkg.core import cost\n\n\ndef total():\n    return cost(1)\n");
    expect(await reply("safe_delete_symbol", { name_path: "cost", relative_path: "pkg/core.py" })).toMatch(
      /^edit_refused.*pkg\/env\/x\.py/s,
    );

    writeFiles(root, { "pkg/env/x.py": "from pkg.core import cost\n\ncost()\n" });
    expect(await reply("get_diagnostics_for_file", { relative_path: "pkg/env/x.py" })).toMatch(
      /parameter .n/,
    );
  });

  const all = { include_body: true, include_info: true };
  const inSettings = { relative_path: "settings.py" };
  test.each<[string, object, RegExp]>([
    ["find_referencing_symbols", { name_path: "Store/open" }, /local_settings\.py/],
    ["find_referencing_symbols", { ...inSettings, name_path: "API_KEY", line: 4 }, /KEY = API_KEY/],
    [
      "find_declaration",
      { ...inSettings, regex: "^KEY = (API_KEY)", ...all },
      /local_settings\.py:3 API_KEY/,
    ],
    ["find_declaration", { ...inSettings, regex: "^(connect)", ...all }, /local_settings\.py:8 connect/],
    [
      "find_declaration",
      { ...inSettings, regex: "^import (local_settings)", ...all },
      /local_settings\.py:1/,
    ],
    [
      "find_declaration",
      { relative_path: "config.ts", regex: "copy = (TOKEN)", ...all },
      /local\.ts:1 TOKEN/,
    ],
    [
      "find_declaration",
      { relative_path: "config.ts", regex: "\\[(BUILT)", ...all },
      /dist\/built\.ts:1 BUILT/,
    ],
    [
      "find_implementations",
      { name_path: "Store/open", include_info: true },
      /local_settings\.py:13 Vault\/open/,
    ],
    [
      "find_symbol",
      { ...inSettings, name_path: "local_settings.connect", line: 8, ...all },
      /local_settings\.py:8/,
    ],
    ["find_symbol", { ...inSettings, name_path: "KEY", include_info: true }, /settings\.py:4 KEY/],
    ["find_symbol", { name_path: "copy", include_info: true }, /const copy: "…"/],
    ["find_symbol", { name_path: "API_KEY", ...all }, /No symbol matches/],
    ["get_symbols_overview", {}, /settings\.py/],
    ["get_diagnostics_for_file", inSettings, /Literal\[.….\].*Literal\[.visible.\]/s],
    ["get_diagnostics_for_file", { relative_path: "config.ts" }, /'"…"' is not assignable to type '"other"'/],
    [
      "call_tool",
      {
        tool_name: "get_diagnostics_for_symbol",
        tool_args: { name_path: "size", reference_file: "settings.py" },
      },
      /Literal/,
    ],
    [
      "rename_symbol",
      { ...inSettings, name_path: "API_KEY", line: 4, new_name: "K", dry_run: true },
      /Ignored by git, and changed too/,
    ],
    ["search_for_pattern", { pattern: "API_KEY =" }, /No matches/],
    ["replace_in_files", { needle: "API_KEY = 1", repl: "" }, /^not_found/],
  ])("%s %j shows no text of an ignored file", async (tool, args, expected) => {
    const text = await reply(tool, args);
    expect(text).toMatch(expected);
    expect(text).not.toMatch(SECRETS);
  });

  test("an ignored file that is named outright is shown", async () => {
    const args = { name_path: "API_KEY", relative_path: "local_settings.py", include_body: true };
    expect(await reply("find_symbol", args)).toContain("sk-hunter2");
  });
});

describe("a file that is ignored from outside the project's folder", () => {
  const kit = useSandbox();

  test("is neither printed nor rewritten", async () => {
    const top = kit.sandbox.project({ ".gitignore": ".env\n", "app/a.txt": "host=old\n" });
    git(top, "config", "core.excludesFile", `${top}.ignore`);
    writeFiles(top, {
      "app/.env": "host=old\n",
      "app/own.key": "host=old\n",
      [`../${path.basename(top)}.ignore`]: "*.key\n",
    });
    const serena = kit.client(top, { root: "app" });
    expect((await serena.call("search_for_pattern", { substring_pattern: "host" })).text).toBe(
      "a.txt\n1:host=old",
    );
    const { data } = await serena.call("replace_in_files", { needle: "old", repl: "new" });
    expect(data.files.map((file) => file.path)).toEqual(["a.txt"]);
  });
});
