// Code for Windows and macOS, run on Linux with the platform's name replaced.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { repoRoot, writeFiles } from "@serena/testing";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { matchesRoot } from "../src/server/workspace/project-settings.js";
import { useSandbox } from "./use-sandbox.js";

// Linux's `ps` prints the environment as that of macOS does, but for `e` in place of `-E`.
vi.mock("node:child_process", async (original) => {
  const real = await original<typeof import("node:child_process")>();
  const { promisify } = await import("node:util");
  const execFile = Object.assign(real.execFile.bind(real), {
    [promisify.custom]: (file: string, [flags = "", ...rest]: string[], options: object) =>
      promisify(real.execFile)(file, [flags.slice(1).replace("E", "e"), ...rest], options),
  });
  return { ...real, execFile };
});

const kit = useSandbox();

function pretend(platform: string): void {
  const real = process.platform;
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: real }));
}

/** Runs a script in a process of its own, in which packages too take the platform for Windows as they load. */
async function onWindows(cwd: string, env: Record<string, string>, script: string, before = "") {
  const core = (name: string) =>
    JSON.stringify(pathToFileURL(path.join(repoRoot, "packages/core/dist", name)));
  const source = `const core = ${core("index.js")}, adapter = ${core("adapter.js")};
    ${before};
    Object.defineProperty(process, "platform", { value: "win32" });
    ${script}`;
  const { stdout } = await execa(process.execPath, ["--input-type=module", "-e", source], {
    ...{ cwd, env, extendEnv: false },
  });
  return stdout;
}

describe("on Windows", () => {
  test("a program comes from PATH, never from the working folder", async () => {
    const root = kit.sandbox.project({
      "serena.cmd": "",
      "serena-hooks.cmd": "",
      "bin/serena-hooks.cmd": "",
    });
    const installed = path.join(kit.sandbox.folder, "installed");
    writeFiles(installed, { "serena-hooks.cmd": "" });
    const find = (PATH: string) =>
      onWindows(
        root,
        { PATH, HOME: kit.sandbox.home, PATHEXT: ".CMD", SERENA_KIT_HOME: path.join(root, "state") },
        'console.log((await import(adapter)).findSerenaProgram("serena-hooks"))',
      );
    expect(await find(`bin:.::"${installed}"`)).toBe(path.join(installed, "serena-hooks.cmd"));
    expect(await find("")).toBe("undefined");
  });

  test("`Path` is PATH, in the host's environment and in the setting", async () => {
    const { sharedEnvironment } = await import("../src/support/launch/environment.js");
    const { findProgram } = await import("../src/support/launch/plans.js");
    const folder = path.join(kit.sandbox.folder, "tools");
    writeFiles(folder, { npm: "" });
    chmodSync(path.join(folder, "npm"), 0o755);
    pretend("win32");
    expect(findProgram("npm", sharedEnvironment({ Path: folder }))).toBe(path.join(folder, "npm"));

    vi.stubEnv("PATH", undefined).stubEnv("Path", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    const env = sharedEnvironment();
    expect(Object.entries(env).filter(([name]) => /^path$/i.test(name))).toEqual([["PATH", folder]]);
    expect(env.NODEFAULTCURRENTDIRECTORYINEXEPATH).toBe("1");
  });

  test("a trust glob matches with either separator and in any case", () => {
    const isTrusted = (glob: string) => matchesRoot([glob], "C:\\Users\\ann\\code\\shop", "\\");
    expect(["C:\\Users\\ann\\code\\**", "c:/users/ann/code/*", "**"].map(isTrusted)).toEqual([
      true,
      true,
      true,
    ]);
    expect(["C:\\Users\\ann\\*", "D:\\**", ""].map(isTrusted)).toEqual([false, false, false]);
    expect(matchesRoot(["/code/*"], "/Code/shop", "/")).toBe(false);
  });

  test.each([
    ["for a moment is written", 3, "", "applied", ["new", "new"]],
    ["for good is named, and no file changes", 99, "", "b.txt: another program has it open", ["old", "old"]],
    ["and writes keeps that program's text", 1, "theirs", "No file was changed", ["old", "theirs"]],
  ])("a file that another program holds %s", async (_name, refusals, written, outcome, texts) => {
    const root = kit.sandbox.project({ "a.txt": "old", "b.txt": "old" });
    const before = `const serena = (await import(core)).createSerena({ share: false });
      await serena.call("list_dir", {});
      const { default: fs } = await import("node:fs");
      const rename = fs.renameSync;
      let left = ${refusals};
      fs.renameSync = (from, to) => {
        if (!to.endsWith("b.txt") || left-- <= 0) return rename(from, to);
        if ("${written}") fs.writeFileSync(to, "${written}");
        throw Object.assign(new Error("operation not permitted"), { code: "EPERM", syscall: "rename" });
      };
      (await import("node:module")).syncBuiltinESMExports()`;
    const script = `const edit = serena.call("replace_in_files", { needle: "old", repl: "new" });
      console.log(await edit.then(() => "applied", (error) => error.message));
      await serena.close();`;
    expect(await onWindows(root, kit.sandbox.env, script, before)).toContain(outcome);
    expect(["a.txt", "b.txt"].map((file) => readFileSync(path.join(root, file), "utf8"))).toEqual(texts);
  });
});

test("on macOS, a process's environment is told from its command", async () => {
  const { MARK_VARIABLE, markedProcesses } = await import("../src/support/process-table.js");
  const mark = `${process.pid}-test`;
  const start = async (args: string[], env: object) => {
    const child = spawn(process.execPath, ["-e", "process.stdin.resume()", ...args], { env: { ...env } });
    await once(child, "spawn");
    onTestFinished(async () => void (child.kill() && (await once(child, "exit"))));
    return child.pid;
  };
  const marked = await start([], { [MARK_VARIABLE]: mark, PATH: "/opt/typescript-language-server/bin" });
  await start([`${MARK_VARIABLE}=${mark}`], {});
  await start([], { [MARK_VARIABLE]: `${mark}-other` });
  pretend("darwin");
  expect(await markedProcesses(mark)).toMatchObject([
    { pid: marked, parent: process.pid, command: `${process.execPath} -e process.stdin.resume()` },
  ]);
});
