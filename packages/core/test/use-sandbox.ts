import { createSerena, type Serena, type SerenaOptions } from "@serena/core";
import { stopServers } from "@serena/core/adapter";
import { type Files, Sandbox } from "@serena/testing";
import type { Toolchain } from "@serena/testing/toolchains";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

export interface SandboxOptions {
  keepBetweenTests?: boolean;
  /** The installers of the toolchains that come first on its PATH. */
  toolchains?: (() => Promise<Toolchain>)[];
}

/** A sandbox for the tests of one `describe`, and clients that are closed for them. */
export function useSandbox({ keepBetweenTests = false, toolchains = [] }: SandboxOptions = {}) {
  const clients: Serena[] = [];
  const outer = { ...process.env };
  const closeAll = async () => {
    await Promise.all(clients.splice(0).map((client) => client.close()));
    await stopServers();
  };
  const kit = {
    sandbox: undefined as unknown as Sandbox,
    client(workspace: string, options: SerenaOptions = {}) {
      const client = createSerena({ workspace, ...options });
      clients.push(client);
      return client;
    },
    open(files: Files, options: SerenaOptions = {}) {
      const root = kit.sandbox.project(files);
      return { root, serena: kit.client(root, options) };
    },
    pids: (pattern: RegExp) =>
      kit.sandbox
        .processes()
        .filter(({ command }) => pattern.test(command))
        .map(({ pid }) => pid),
  };
  beforeAll(async () => {
    kit.sandbox = new Sandbox(await Promise.all(toolchains.map((install) => install()))).enter();
  });
  if (!keepBetweenTests) afterEach(closeAll);
  afterAll(async () => {
    await closeAll();
    Object.assign(process.env, outer);
    await kit.sandbox.close();
  });
  return kit;
}

/** Each match of a name as `path name/path`. */
export async function found(serena: Serena, name: string, more = {}) {
  const { data } = await serena.call("find_symbol", { name_path_pattern: name, ...more });
  return data.symbols.map(({ path, namePath }) => `${path} ${namePath}`);
}

export function failure(code: string, message?: RegExp) {
  return { name: "SerenaError", code, ...(message && { message: expect.stringMatching(message) }) };
}
