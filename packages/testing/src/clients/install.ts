import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { cached } from "../installs.ts";

const CLIENTS = {
  codex: { name: "@openai/codex", version: "0.177.4" },
  opencode: { name: "opencode-ai", version: "1.19.5" },
};

export type ClientName = keyof typeof CLIENTS;

/** Installs an MCP client unless an earlier run has, and gives the path of its command. */
export async function installClient(client: ClientName): Promise<string> {
  const { name, version } = CLIENTS[client];
  const folder = await cached(`${client}-${version}`, async (cwd) => {
    // opencode's install script puts the program for this platform in place.
    const manifest = { dependencies: { [name]: version }, allowScripts: { [name]: true } };
    writeFileSync(path.join(cwd, "package.json"), JSON.stringify(manifest));
    await execa("npm", ["install", "--no-audit", "--no-fund", "--no-update-notifier"], { cwd });
  });
  return path.join(folder, "node_modules", ".bin", client);
}
