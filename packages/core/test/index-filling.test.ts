import { servers } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { languageOf } from "../src/languages/index.js";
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

const mayDefine = (file: string, text: string, word: string) =>
  languageOf(file).mayDefine(text, `(?<![\\w$])${word.replace("$", "\\$")}(?![\\w$])`);

describe("an index with gaps", () => {
  const kit = useSandbox();

  test.each([
    ["python", "typescript"],
    ["python_ty", "typescript_tsgo"],
  ])("never passes over a file in which %s or %s has the name", async (...named) => {
    const { serena } = kit.open({ ...DEFINITIONS, ...servers(...named) });
    const names = (symbols) =>
      symbols.flatMap((s) => [s.namePath.split("/").at(-1), ...names(s.children ?? [])]);
    for (const [file, text] of Object.entries(DEFINITIONS)) {
      const query = { name_path_pattern: "/", substring_matching: true, depth: 9, relative_path: file };
      const { data } = await serena.call("find_symbol", query);
      const words = names(data.symbols).flatMap((name) => name.split(".").filter((w) => /^[\w$]+$/.test(w)));
      expect(words.length).toBeGreaterThan(3);
      expect(words.filter((word) => word !== "constructor" && !mayDefine(file, text, word))).toEqual([]);
    }
  });

  test("passes over a file that only imports or calls the name", () => {
    expect(
      mayDefine("a.py", "from b import (\r\n  save,\r\n)\r\nsave(x.save()).y\r\nsave.z = saved\r\n", "save"),
    ).toBe(false);
    expect(mayDefine("a.ts", "x.save(1); autosave = 2;", "save")).toBe(false);
    expect(mayDefine("a.ts", 'import {\n  save,\n} from "b";\nconst a = save<T>(new save());', "save")).toBe(
      false,
    );
  });
});
