import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { matchGlob, matchMask } from "../src/support/text/glob.js";
import { useSandbox } from "./use-sandbox.js";

fc.configureGlobal({ seed: 20270102 });

const kit = useSandbox();

describe("globs", () => {
  const PAGES = [
    "app/(admin)/page.tsx",
    "app/[...slug]/page.tsx",
    "app/[id].ts",
    "app/admin/page.tsx",
    "app/i.ts",
    "lib/a.c",
    "lib/a.h",
  ];

  test("a folder's real name matches itself and nothing else, whatever signs it holds", () => {
    const name = fc
      .string({ unit: fc.constantFrom(..."ab.é ()[]{}+@!$^|,'\"#-"), minLength: 1, maxLength: 7 })
      .filter((it) => !/^\.\.?$/.test(it));
    fc.assert(
      fc.property(fc.uniqueArray(name, { minLength: 2 }), fc.constantFrom("", "app/"), (names, above) => {
        const paths = names.map((it) => `${above}${it}/page.tsx`);
        for (const glob of [`${above}${names[0]}/**`, `**/${names[0]}/*.{ts,tsx}`, `${above}${names[0]}`])
          expect(matchGlob(paths, glob), glob).toEqual([paths[0]]);
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    ["{app/(admin),lib}/*.{tsx,h}", ["app/(admin)/page.tsx", "lib/a.h"]],
    ["**/[id].*", ["app/[id].ts"]],
    ["app/\\[id\\].ts", ["app/[id].ts"]],
    ["*.[ch]", ["lib/a.c", "lib/a.h"]],
    ["lib/*.@(c|h)", ["lib/a.c", "lib/a.h"]],
    ["./lib/", ["lib/a.c", "lib/a.h"]],
    ["admin", ["app/admin/page.tsx"]],
    ["app/*", ["app/[id].ts", "app/i.ts"]],
    ["!app/**", ["lib/a.c", "lib/a.h"]],
  ])("%s", (glob, expected) => {
    expect(matchGlob(PAGES, glob)).toEqual(expected);
  });

  test("a mask matches files alone", () => {
    expect([matchMask(PAGES, "[id].ts"), matchMask(PAGES, "admin")]).toEqual([["app/[id].ts"], []]);
  });

  test("an edit leaves an excluded folder alone, and a search finds an included one", async () => {
    const { serena } = kit.open(Object.fromEntries(PAGES.map((file) => [file, "old\n"])));
    const search = await serena.call("search_for_pattern", {
      substring_pattern: "old",
      paths_include_glob: "app/[...slug]/**",
    });
    expect(search.text).toBe("app/[...slug]/page.tsx\n1:old");
    const { data } = await serena.call("replace_in_files", {
      needle: "old",
      repl: "new",
      paths_exclude_glob: "app/(admin)/**",
    });
    expect(data.files.map(({ path }) => path)).toEqual(PAGES.slice(1));
  });
});

test("a line break in a pattern matches one ending of any kind", async () => {
  const { serena } = kit.open({ cr: "a\rb\r\rc\r", crlf: "a\r\nb\r\n\r\nc\r\n", lf: "a\nb\n\nc\n" });
  const search = async (substring_pattern: string) =>
    (await serena.call("search_for_pattern", { substring_pattern })).text;
  expect(await search("a.*\\nb")).toBe("cr\n1:a\n2:b\ncrlf\n1:a\n2:b\nlf\n1:a\n2:b");
  expect(await search("a\\n\\nb")).toBe("No matches.");
});

test("a pattern that spells a line break crosses lines, and no other does", async () => {
  const text = "items = 1\nlet total\nitems, total\nend\n";
  const { serena } = kit.open({ "crlf.txt": text.replaceAll("\n", "\r\n"), "lf.txt": text });
  const expected = {
    "items.*\\n.*total": [1, 2],
    "items.*\n.*total": [1, 2],
    "(?<!x)items.*\\n.*total": [1, 2],
    "1\\r?\\nlet": [1, 2],
    "1\\x0alet": [1, 2],
    "1[\\r\\n]+let": [1, 2],
    "1[\\s\\S]*?let": [1, 2],
    "(?s)1.*let": [1, 2],
    "items[^\\n]*total": [3],
    "items[^;]*total": [3],
    "\\\\n|end": [4],
  };
  for (const [substring_pattern, lines] of Object.entries(expected)) {
    const { matches } = (await serena.call("search_for_pattern", { substring_pattern })).data;
    expect(
      matches.map(({ line }) => line),
      substring_pattern,
    ).toEqual([...lines, ...lines]);
  }
});
