import { writeFileSync } from "node:fs";
import path from "node:path";

/** A compiler and its language server, as a process needs to see them. */
export interface Toolchain {
  /** Goes first on PATH. */
  programs: string;
  env?: Record<string, string>;
}

/** The variables to add to `env`, so that it finds these toolchains before any others. */
export function variablesFor(
  toolchains: readonly Toolchain[],
  env: Record<string, string | undefined> = process.env,
): Record<string, string> {
  const PATH = [...toolchains.map(({ programs }) => programs), env.PATH].join(path.delimiter);
  return Object.assign({}, ...toolchains.map((toolchain) => toolchain.env), { PATH });
}

/** Writes a script that runs a program with some more variables, which then reach no other program. */
export function writeLauncher(file: string, program: string, env: Record<string, string>): void {
  const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
  const exports = Object.entries(env).map(([name, value]) => `export ${name}=${quoted(value)}\n`);
  writeFileSync(file, `#!/bin/sh\n${exports.join("")}exec ${quoted(program)} "$@"\n`, { mode: 0o755 });
}
