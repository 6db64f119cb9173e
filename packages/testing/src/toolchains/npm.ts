import { existsSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { servers } from "../fixtures.ts";
import { warmIn } from "../global-setup.ts";
import { cached } from "../installs.ts";
import { Sandbox } from "../sandbox.ts";
import type { Toolchain } from "./toolchain.ts";

const PACKAGES = ["vue@3.5.22", "vue-tsc@3.3.14", "svelte@5.64.0", "svelte-check@4.8.2", "typescript@5.9.3"];

/** A file for each server that core or Serena installs from npm. */
const SAMPLES = { vue: "A.vue", svelte: "A.svelte", php: "a.php", typescript_vts: "a.ts" };

/** Vue and Svelte with their checkers, and the servers for them, for PHP and for `typescript_vts`. */
export async function installFromNpm(): Promise<Toolchain & { modules: string }> {
  const folder = await cached("vue-3.5-svelte-5.64", async (into) => {
    await execa("npm", ["install", "--prefix", into, "--ignore-scripts", ...PACKAGES]);
    for (const [server, file] of Object.entries(SAMPLES)) {
      const sandbox = new Sandbox();
      // Intelephense writes into the home folder, so only npm's settings come from the real one.
      const settings = path.join(homedir(), ".npmrc");
      if (existsSync(settings)) symlinkSync(settings, path.join(sandbox.home, ".npmrc"));
      await warmIn(sandbox.project({ [file]: "\n", ...servers(server) }), sandbox.env);
      rmSync(sandbox.folder, { recursive: true });
    }
  });
  const modules = path.join(folder, "node_modules");
  return { programs: path.join(modules, ".bin"), modules };
}
