import { rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { BLOG, SHOP, servers } from "./fixtures.ts";
import { cached, installSerena, repoRoot } from "./installs.ts";
import { Sandbox } from "./sandbox.ts";

/** Fetches all that the tests run, so that they themselves need no network. */
export default async function setup(): Promise<void> {
  await installSerena();
  await installLanguageServers();
}

/** Has core install them, by warming a project that names them all. */
export async function installLanguageServers(): Promise<void> {
  await cached("language-servers", async () => {
    const sandbox = new Sandbox();
    // The real home, for the registry settings in it.
    const env = { ...sandbox.env, HOME: process.env.HOME, SERENA_HOME: path.join(sandbox.home, ".serena") };
    const named = servers("typescript", "typescript_tsgo", "python", "python_ty");
    await warmIn(sandbox.project({ ...SHOP, ...BLOG, ...named }), env);
    rmSync(sandbox.folder, { recursive: true });
  });
}

/** Starts a project's language servers in a process of its own, and fails if one does not start. */
export async function warmIn(cwd: string, env: Record<string, string | undefined>): Promise<void> {
  const core = pathToFileURL(path.join(repoRoot, "packages/core/dist/index.js"));
  const script = `const { createSerena } = await import(${JSON.stringify(core)});
      const serena = createSerena({ share: false });
      const { languages } = await serena.warm().finally(() => serena.close());
      for (const { error } of languages) if (error) throw new Error(error);`;
  await execa(process.execPath, ["--input-type=module", "-e", script], { cwd, env });
}
