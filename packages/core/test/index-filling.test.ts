import { listServers } from "@serena/core/adapter";
import { until, writeFiles } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { mayDefine } from "../src/server/index/may-define.js";
import { SourceText } from "../src/support/text/source-text.js";
import { useSandbox } from "./use-sandbox.js";

const DEFINITIONS = {
  "forms.py": `from os import (
    path,
    sep)
from os import linesep; after_import = 1
plain = typed = 1
annotated: int
(left, right), *rest = (1, 2), 3
def function(parameter, *, keyword=1):
    local = parameter
    for looped in []: pass
    with open("") as opened: pass
    if (walrus := 1): pass
async def \\
    continued(): pass
def generic[T](x): pass
def spaced (): pass
type Alias[T] = list[T]
class Base(object):
    def __init__(self):
        self.attribute = 1
try: pass
except Exception as caught: pass
`,
  "forms.js": `exports.assigned = function () {};
function Old() {}
Old.prototype.inherited = function () {};
const { destructured, ...others } = {};
const object = { method() {}, get getter() {}, ...others, $dollar: 1 };
class Modern { static made() {} field = 1; }
`,
  "forms.ts": "namespace outer.inner { export function deep() {} }\ninterface Shape { area(): number }\n",
};

const sourceOf = (file: string, text: string) => new SourceText(file, Buffer.from(text), "utf-8");
const SERVERS = ["python", "typescript"];

describe("an index with gaps", () => {
  const kit = useSandbox();

  test("never passes over a file in which Serena has the name", async () => {
    const { serena } = kit.open(DEFINITIONS);
    const names = (symbols) =>
      symbols.flatMap((s) => [s.namePath.split("/").at(-1), ...names(s.children ?? [])]);
    for (const [file, text] of Object.entries(DEFINITIONS)) {
      const query = { name_path_pattern: "/", substring_matching: true, depth: 9, relative_path: file };
      const { data } = await serena.call("find_symbol", query);
      const words = names(data.symbols).flatMap((name) => name.split(".").filter((w) => /^[\w$]+$/.test(w)));
      expect(words.length).toBeGreaterThan(3);
      expect(words.filter((word) => !mayDefine(sourceOf(file, text), word, SERVERS))).toEqual([]);
    }
  });

  test("passes over a file that only imports or calls the name", () => {
    const python = sourceOf(
      "a.py",
      "from b import (\r\n  save,\r\n)\r\nsave(x.save()).y\r\nsave.z = saved\r\n",
    );
    expect([mayDefine(python, "save", SERVERS), mayDefine(python, "save", ["python_jedi"])]).toEqual([
      false,
      true,
    ]);
    expect(mayDefine(sourceOf("a.ts", "x.save(1); autosave = 2;"), "save", SERVERS)).toBe(false);
  });
});

describe("after a large fill", () => {
  const kit = useSandbox();
  const modules = Object.fromEntries(
    Array.from({ length: 520 }, (_, i) => [`pkg${i % 10}/m${i}.py`, `def f${i}(): pass\n`]),
  );
  const files = { ...modules, "use.py": "from pkg7.m7 import f7\nf7()\n" };
  const status = async (root: string) => (await listServers({ root }))[0];
  const uses = async (serena) =>
    (await serena.call("find_referencing_symbols", { name_path: "f7" })).data.references.map((r) => r.line);

  test("a new Serena takes over, and callers are answered all the while", async () => {
    const events: string[] = [];
    const { root, serena } = kit.open(files, { onEvent: ({ type }) => events.push(type) });
    const first = (await serena.warm({ fill: false })).serena.pid;
    const warming = serena.warm();
    await until(async () => {
      expect(await uses(serena)).toEqual([1, 2]);
      return (await status(root)).serena.pid !== first;
    });
    await warming;
    writeFiles(root, { "use.py": "from pkg7.m7 import f7\n\nf7()\n" });
    expect(await uses(serena)).toEqual([1, 3]);
    expect(events).toEqual(["attached", "starting", "ready"]);
    expect(() => process.kill(first, 0)).toThrow();
  });

  test("the old Serena stays if a file changes while the new one starts", async () => {
    const { root, serena } = kit.open(files);
    const first = (await serena.warm({ fill: false })).serena.pid;
    let isWarm = false;
    const warming = serena.warm().finally(() => {
      isWarm = true;
    });
    await until(async () => (await status(root)).index.indexed === 521);
    let blank = "";
    await until(async () => {
      blank += "\n";
      writeFiles(root, { "use.py": `from pkg7.m7 import f7\n${blank}f7()\n` });
      expect(await uses(serena)).toEqual([1, 2 + blank.length]);
      return isWarm;
    });
    expect((await warming).serena.pid).toBe(first);
  });
});
