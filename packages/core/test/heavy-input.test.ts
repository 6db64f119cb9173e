import { PAIR, servers } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { NamePattern } from "../src/server/index/name-path.js";
import { failure, found, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();

describe.each([
  ["python_ty", "py", "term = 1\ntotal = (SUM)\n\n\ndef after():\n    return 1\n"],
  [
    "typescript_tsgo",
    "ts",
    "export const term = 1;\nexport const total = SUM;\nexport function after() {}\n",
  ],
])("with %s, one expression", (server, extension, template) => {
  const file = `big.${extension}`;
  const open = (sum: string) =>
    kit.open({ ...PAIR, ...servers(server), [file]: template.replace("SUM", sum) });

  test.each([20_000, 3000])(
    "of %i terms gets a refusal that names its file, and the server lives on",
    async (terms) => {
      const { serena } = open(Array(terms).fill("term").join(" +\n  "));
      const { pid } = await serena.warm();
      const term = { name_path: "term", relative_path: file };
      await expect(serena.call("find_referencing_symbols", term)).rejects.toMatchObject(
        failure("too_large", /^big\.\w+ holds term/),
      );
      await expect(serena.call("rename_symbol", { ...term, new_name: "t" })).rejects.toMatchObject(
        failure("too_large"),
      );
      expect(await found(serena, "after")).toEqual([`${file} after`]);
      expect((await serena.call("session_status", {})).data.projects).toMatchObject([{ pid, restarts: 0 }]);
    },
  );

  test("of 300 terms is renamed", async () => {
    const { serena } = open(Array(300).fill("term").join(" + "));
    const { data } = await serena.call("rename_symbol", {
      name_path: "term",
      relative_path: file,
      new_name: "t",
    });
    expect(data.summary).toContain("301 places");
  });
});

test("other clients are served while a slow pattern goes through many files", async () => {
  const slow = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`${i}.txt`, `${"a".repeat(22)}!`]));
  const { root, serena } = kit.open(slow);
  const other = kit.client(root);
  await Promise.all([serena, other].map((client) => client.call("list_dir", {})));
  const controller = new AbortController();
  const args = { needle: "(a+)+$", repl: "", mode: "regex" } as const;
  const edit = serena.call("replace_in_files", args, { signal: controller.signal }).catch((error) => error);
  for (let i = 0; i < 5; i++) await other.call("read_file", { relative_path: "0.txt" });
  controller.abort();
  expect(await edit).toMatchObject(failure("cancelled"));
});

test("a name that is only a part of one which servers make up rules out the files that lack it", () => {
  expect(["on", "call", "str", "callback"].map((name) => new NamePattern(name).words)).toEqual([
    ["on"],
    ["call"],
    ["str"],
    [],
  ]);
});
