import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { toolsFolder } from "@serena/testing";
import { execa } from "execa";

export interface FoundError {
  path: string;
  line: number;
  code: string;
  /** Its first line. */
  message: string;
}

const TSC_LINE = /^(?<path>[^(\n]+)\((?<line>\d+),\d+\): error TS(?<code>\d+): (?<message>.*)/gm;
const TY_LINE = /^(?<path>[^:\n]+):(?<line>\d+):\d+: error\[(?<code>[\w-]+)\] (?<message>.*)/gm;

/** The command line of the checker behind each language server, from the same install. */
const CHECKERS: Record<string, { pattern: RegExp; command(root: string): string[] }> = {
  python_ty: {
    pattern: TY_LINE,
    command: () => [path.join(installed("ty-"), "bin/ty"), "check", "--output-format=concise"],
  },
  typescript_tsgo: { pattern: TSC_LINE, command: (root) => tsc(installed("typescript-"), root) },
  typescript: {
    pattern: TSC_LINE,
    command: (root) =>
      tsc(path.join(toolsFolder, "language_servers/static/TypeScriptLanguageServer/ts-lsp"), root),
  },
};

/** One full run of a server's checker on a checkout, with no cache. */
export async function runChecker(server: string, root: string, env: Record<string, string>) {
  const checker = CHECKERS[server];
  if (!checker) throw new Error(`Give --servers one of: ${Object.keys(CHECKERS).join(", ")}.`);
  const [program = "", ...args] = checker.command(root);
  const options = { cwd: root, env, extendEnv: false, stdin: "ignore", reject: false } as const;
  const { stdout, stderr, failed } = await execa(program, args, { ...options, timeout: 300_000 });
  const errors = [...stdout.matchAll(checker.pattern)].map(
    ({ groups }) => ({ ...groups, line: Number(groups?.line) }) as FoundError,
  );
  if (failed && errors.length === 0 && !stdout.includes("warning["))
    throw new Error(`${program} failed:\n${stdout}\n${stderr}`);
  return errors;
}

function installed(prefix: string): string {
  const name = readdirSync(toolsFolder).findLast((it) => it.startsWith(prefix));
  return path.join(toolsFolder, name ?? prefix);
}

function tsc(folder: string, root: string): string[] {
  const config = existsSync(path.join(root, "tsconfig.json")) ? "tsconfig.json" : "tsconfig.base.json";
  const program = path.join(folder, "node_modules/typescript/bin/tsc");
  return [process.execPath, program, "-p", config, "--noEmit", "--skipLibCheck", "--pretty", "false"];
}
