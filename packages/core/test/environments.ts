import { readdirSync } from "node:fs";
import path from "node:path";
import type { Serena, SerenaOptions } from "@serena/core";
import { serenaProgram, writeFiles } from "@serena/testing";
import { execa } from "execa";
import { vi } from "vitest";
import type { useSandbox } from "./use-sandbox.js";

export const python = () => path.join(path.dirname(serenaProgram()), "python");

export const errors = async (serena: Serena, relative_path: string) =>
  (await serena.call("get_diagnostics_for_file", { relative_path, min_severity: 1 })).data.diagnostics.map(
    ({ line }) => line,
  );

/** A real virtual environment with these files installed. Gives its `site-packages`. */
export async function makeVenv(folder: string, files: Record<string, string>): Promise<string> {
  await execa(python(), ["-m", "venv", "--without-pip", folder]);
  const site = path.join(folder, "lib", readdirSync(path.join(folder, "lib"))[0], "site-packages");
  writeFiles(site, files);
  return site;
}

/** A client that has attached from a host with these variables. */
export async function hostWith(
  kit: ReturnType<typeof useSandbox>,
  variables: Record<string, string | undefined>,
  root: string,
  options: SerenaOptions = {},
) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  try {
    const serena = kit.client(root, options);
    await serena.call("list_dir", {});
    return serena;
  } finally {
    vi.unstubAllEnvs();
  }
}

export const USE = { "use.py": "from left import pad\npad(1)\n", ".gitignore": "*env*/\n" };
export const LEFT = { "left/__init__.py": "def pad(n): ...\n" };
