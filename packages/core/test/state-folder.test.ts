import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { listServers, stopServers } from "@serena/core/adapter";
import { cached, PAIR, servers, toolsFolder } from "@serena/testing";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { errors, LEFT, makeVenv, USE } from "./environments.js";
import { found, useSandbox } from "./use-sandbox.js";

/** For the registry settings in it. */
const userHome = process.env.HOME;
const kit = useSandbox();

test("servers start from a state folder with a space, also one whose path Serena does not quote", async () => {
  const installed = await cached("vtsls-0.2.9", (folder) =>
    execa("npm", ["install", "--prefix", folder, "--ignore-scripts", "@vtsls/language-server@0.2.9"], {
      env: { HOME: userHome },
    }),
  );
  const stateDir = path.join(kit.sandbox.folder, "Application Support", "serena-kit");
  const downloads = path.join(stateDir, "tools/language_servers/static/VtsLanguageServer");
  mkdirSync(downloads, { recursive: true });
  symlinkSync(installed, path.join(downloads, "vts-lsp"));
  for (const name of readdirSync(toolsFolder).filter((it) => it.startsWith("pyright")))
    symlinkSync(path.join(toolsFolder, name), path.join(stateDir, "tools", name));
  onTestFinished(async () => void (await stopServers({ stateDir })));
  const { root, serena } = kit.open(
    { ...PAIR, ...USE, ...servers("typescript_vts", "python") },
    { stateDir },
  );
  await makeVenv(`${root}/.venv`, LEFT);
  expect([await found(serena, "foo"), await errors(serena, "use.py")]).toEqual([["a.ts foo"], []]);

  // That server has no direct line, so Serena is restarted for a new package.
  mkdirSync(`${root}/node_modules/left`, { recursive: true });
  await errors(serena, "u.ts");
  expect(await listServers({ stateDir })).toMatchObject([{ restarts: 1 }]);

  const [{ serena: running }] = await listServers({ stateDir });
  const home =
    /(?:^|\0)SERENA_HOME=([^\0]*)/.exec(readFileSync(`/proc/${running.pid}/environ`, "utf8"))?.[1] ?? "";
  await stopServers({ stateDir });
  expect(readdirSync(path.dirname(home))).not.toContain(path.basename(home));
});
