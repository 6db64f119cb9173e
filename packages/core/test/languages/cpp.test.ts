import { once } from "node:events";
import { chmodSync, existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { doctor } from "@serena/core/adapter";
import { git, writeFiles } from "@serena/testing";
import { installClangd } from "@serena/testing/toolchains";
import { describe, expect, onTestFinished, test } from "vitest";
import { exploreTests } from "../explore-behaviour.ts";
import { failure, found, useSandbox } from "../use-sandbox.ts";
import { caseTests } from "./case-tests.ts";
import { CPP_CASES } from "./cpp-cases.ts";
import { CPP } from "./cpp-shop.ts";

const toolchains = [installClangd];

describe("explore", () => exploreTests("cpp", CPP, { toolchains }));

describe("rename, delete and move", () =>
  caseTests(CPP_CASES, {
    toolchains,
    frame: (paths) => ({
      "compile_commands.json": JSON.stringify(
        paths
          .filter((file) => /\.cc?$/.test(file))
          .map((file) => ({
            directory: ".",
            file,
            command: `${file.endsWith(".c") ? "cc" : "c++"} -c ${file}`,
          })),
      ),
    }),
    builds: ["", "-DOTHER"].map(
      (flag) =>
        `gcc -fsyntax-only -Werror=implicit-function-declaration ${flag} $(git ls-files '*.c' '*.cc')`,
    ),
  }));

describe("a project", () => {
  const kit = useSandbox({ toolchains });

  test("gives a method with its definition, and is not written to", async () => {
    const { root, serena } = kit.open(CPP.files);
    const both = ["include/shop.h Cart/total", "src/cart.cc Cart/total"];
    expect([await found(serena, "Cart/total"), await found(serena, "Cart::total")]).toEqual([both, both]);
    const use = { relative_path: "src/cart.cc", regex: "(tax)" };
    expect((await serena.call("find_declaration", use)).data.symbol.path).toBe("src/price.cc");
    expect(git(root, "status", "--short")).toBe("");
    expect(existsSync(path.join(root, "build/.cache"))).toBe(false);
  });

  test("has the errors that a header's change adds in its includers, written or not", async () => {
    const { root, serena } = kit.open(CPP.files);
    const diagnose = async () =>
      (await serena.call("get_diagnostics_for_file", { relative_path: "src/cart.cc" })).text;
    expect(await diagnose()).toMatch(/no diagnostics$/);
    const edit = { relative_path: "include/shop.h", needle: "net", repl: "sum", mode: "literal" } as const;
    expect((await serena.call("replace_content", { ...edit, dry_run: true })).text).toMatch(
      /2 new errors.*src\/cart\.cc/s,
    );
    expect(await diagnose()).toMatch(/no diagnostics$/);
    writeFiles(root, { "include/shop.h": String(CPP.files["include/shop.h"]).replace("net", "sum") });
    expect(await diagnose()).toMatch(/undeclared identifier 'net'/);
  });

  test("under -Werror, finds a new error behind many warnings, and no macro unused", async () => {
    const { serena } = kit.open({
      "compile_commands.json": JSON.stringify([
        { directory: ".", file: "a.c", command: "cc -Werror -Wunused-macros -Wstrict-prototypes -c a.c" },
      ]),
      "a.c": `${Array.from({ length: 30 }, (_, i) => `int old${i}();\n`).join("")}#define ONE 1\nint last = ONE;\n`,
    });
    const edit = { relative_path: "a.c", needle: "= ONE", repl: "= TWO", mode: "literal" } as const;
    const { text } = await serena.call("replace_content", edit);
    expect(text).toMatch(/1 new error.*undeclared identifier 'TWO'/s);
    expect(text).not.toMatch(/gave up/);
  });

  test("without a compilation database says so, and notices one", async () => {
    const { root, serena } = kit.open({
      ".gitignore": "out\n",
      "api/point.h": "struct point { int size; };\n",
      "src/use.c": '#include "point.h"\nint area(struct point *p) { return p->size; }\n',
    });
    expect(await doctor({ workspace: root })).toContainEqual(
      expect.objectContaining({
        name: "cpp",
        status: "warning",
        detail: expect.stringContaining("compile_commands.json"),
      }),
    );
    const rename = () =>
      serena.call("rename_symbol", {
        name_path: "point/size",
        relative_path: "api/point.h",
        new_name: "side",
      });
    await expect(rename()).rejects.toMatchObject(
      failure("edit_refused", /use\.c.*no compile_commands\.json/s),
    );
    const entry = { directory: root, file: "src/use.c", command: "cc -Iapi -c src/use.c" };
    writeFiles(root, { "out/debug/compile_commands.json": JSON.stringify([entry]) });
    expect((await rename()).text).toMatch(/2 places in 2 files/);
  });

  /** Opens a project with no clangd on PATH, and with nothing downloaded but what `stateDir` holds. */
  async function openOffline(stateDir: string) {
    // A proxy that refuses everything keeps the download on this machine.
    const proxy = createServer((socket) =>
      socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"),
    );
    await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
    onTestFinished(() => void proxy.close());
    const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const PATH = path.join(kit.sandbox.folder, "bin");
    const env = { PATH, HTTPS_PROXY: url, https_proxy: url, NO_PROXY: "", no_proxy: "" };
    const options = { env, stateDir, share: false, startupTimeoutMs: 170_000 };
    return kit.open({ "a.c": "int one;\n" }, options).serena;
  }

  test("says why there is no clangd", async () => {
    const serena = await openOffline(path.join(kit.sandbox.folder, "empty-state"));
    await expect(found(serena, "one")).rejects.toMatchObject(
      failure("language_off", /clangd is not on PATH, and Serena could not download it.*Install clangd/s),
    );
  });

  test("takes the clangd that Serena has fetched", async () => {
    const stateDir = path.join(kit.sandbox.folder, "own-state");
    const fetched = "tools/language_servers/static/ClangdLanguageServer/clangd/clangd_19.1.2/bin/clangd";
    writeFiles(stateDir, {
      [fetched]: `#!/bin/sh\nexec "${(await installClangd()).programs}/clangd" "$@"\n`,
    });
    chmodSync(path.join(stateDir, fetched), 0o755);
    const rename = { name_path: "one", relative_path: "a.c", new_name: "two" };
    const serena = await openOffline(stateDir);
    expect((await serena.call("rename_symbol", rename)).text).toMatch(/No new errors/);
  });
});
