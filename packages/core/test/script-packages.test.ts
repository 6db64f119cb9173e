import { mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { listServers } from "@serena/core/adapter";
import { PAIR, servers, writeFiles } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { errors } from "./environments.js";
import { useSandbox } from "./use-sandbox.js";

const kit = useSandbox();

describe.each(["typescript_tsgo", "typescript"])("with %s", (server) => {
  const declares = (parameters: string) => `export declare function pad(${parameters}): void;\n`;
  const open = (from: string) =>
    kit.open({
      ...PAIR,
      ...servers(server),
      ".gitignore": "node_modules\ndist\n",
      "use.ts": `import { pad } from "${from}";\npad(1);\n`,
    });

  test("packages that come, change and go count from the next call", async () => {
    const { root, serena } = open("@scope/left");
    expect(await errors(serena, "use.ts")).toEqual([1]);
    writeFiles(root, { "node_modules/@scope/other/index.d.ts": "" });
    expect(await errors(serena, "use.ts")).toEqual([1]);
    writeFiles(root, { "node_modules/@scope/left/index.d.ts": declares("n: number") });
    expect(await errors(serena, "use.ts")).toEqual([]);
    await serena.call("find_declaration", { relative_path: "use.ts", regex: "^(pad)" });
    writeFiles(root, { "node_modules/@scope/left/index.d.ts": declares("") });
    expect(await errors(serena, "use.ts")).toEqual([2]);
    renameSync(`${root}/node_modules/@scope/left`, `${root}-left`);
    expect(await errors(serena, "use.ts")).toEqual([1]);
  });

  test("code that is generated into pnpm's folder counts, and a tool's cache costs no restart", async () => {
    const { root, serena } = open("client");
    const own = `${root}/node_modules/.pnpm/client@1/node_modules`;
    writeFiles(own, {
      "client/index.d.ts": 'export * from ".made/client";\n',
      ".made/client/index.d.ts": declares(""),
    });
    mkdirSync(`${root}/node_modules/.cache`);
    symlinkSync(`${own}/client`, `${root}/node_modules/client`);
    expect(await errors(serena, "use.ts")).toEqual([2]);
    rmSync(`${own}/.made/client`, { recursive: true });
    writeFiles(own, { ".made/client/index.d.ts": declares("n: number") });
    writeFiles(root, { "node_modules/.cache/x.js": "" });
    expect(await errors(serena, "use.ts")).toEqual([]);
    await serena.call("replace_content", {
      relative_path: `${own}/.made/client/index.d.ts`,
      needle: "number",
      repl: "string",
    });
    expect(await errors(serena, "use.ts")).toEqual([2]);
    expect((await listServers({ root }))[0].restarts).toBe(0);
  });

  test("build output that appears and is built again counts", async () => {
    const { root, serena } = open("./dist/lib");
    expect(await errors(serena, "use.ts")).toEqual([1]);
    writeFiles(root, { "dist/lib.d.ts": declares("") });
    expect(await errors(serena, "use.ts")).toEqual([2]);
    rmSync(`${root}/dist`, { recursive: true });
    expect(await errors(serena, "use.ts")).toEqual([1]);
    writeFiles(root, { "dist/lib.d.ts": declares("n: number") });
    expect(await errors(serena, "use.ts")).toEqual([]);
  });
});
