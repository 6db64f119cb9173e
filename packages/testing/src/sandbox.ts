import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serenaProgram, toolsFolder } from "./installs.ts";
import { type Toolchain, variablesFor } from "./toolchains/toolchain.ts";

export type Files = Record<string, string | Uint8Array>;

/** A scratch home and state folder, with real Serena on PATH and every usage report off. */
export class Sandbox {
  readonly folder = realpathSync(mkdtempSync(path.join(tmpdir(), "sk-")));
  readonly home = path.join(this.folder, "home");
  readonly stateDir = path.join(this.folder, "state");
  /** The whole environment for a child process. */
  readonly env: Record<string, string>;
  private projects = 0;

  constructor(toolchains: readonly Toolchain[] = []) {
    const bin = path.join(this.folder, "bin");
    for (const folder of [this.home, this.stateDir, bin, toolsFolder]) mkdirSync(folder, { recursive: true });
    symlinkSync(toolsFolder, path.join(this.stateDir, "tools"), "junction");
    // A link, so that the Python beside Serena does not become the projects' Python.
    const program = serenaProgram();
    symlinkSync(program, path.join(bin, path.basename(program)));
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(SERENA_|MCP_SERENA_|XDG_|npm_)/.test(name),
    );
    const variables = variablesFor(toolchains);
    this.env = {
      ...(Object.fromEntries(inherited) as Record<string, string>),
      HOME: this.home,
      USERPROFILE: this.home,
      ...variables,
      PATH: [bin, variables.PATH].join(path.delimiter),
      SERENA_KIT_HOME: this.stateDir,
      SERENA_USAGE_REPORTING: "false",
      // No test may depend on how quick the machine is. The benchmarks keep the default.
      ...(process.env.VITEST && { SERENA_CHECK_TIMEOUT_MS: "60000" }),
      DO_NOT_TRACK: "1",
      GOTELEMETRY: "off",
      npm_config_update_notifier: "false",
    };
  }

  /** Makes this the environment of the current process too, for clients that run in it. */
  enter(): this {
    for (const name of Object.keys(process.env)) if (!(name in this.env)) delete process.env[name];
    Object.assign(process.env, this.env);
    return this;
  }

  /** A new git repository with these files committed. Gives its real path. */
  project(files: Files, name = `project-${++this.projects}`): string {
    const root = path.join(this.folder, name);
    mkdirSync(root, { recursive: true });
    writeFiles(root, files);
    git(root, "init", "--quiet");
    git(root, "add", "--all");
    git(root, "commit", "--quiet", "--allow-empty", "--message=Start");
    return root;
  }

  /** The live processes that were started with this sandbox's environment, apart from this one. Linux only. */
  processes(): { pid: number; command: string }[] {
    const pids = existsSync("/proc") ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
    return pids.flatMap((pid) => {
      try {
        const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
        const isOurs = `${readFileSync(`/proc/${pid}/environ`, "utf8")}\0`.includes(`HOME=${this.home}\0`);
        const isReaper = command.includes(` reap ${this.stateDir} `);
        return (isOurs || isReaper) && Number(pid) !== process.pid ? { pid: Number(pid), command } : [];
      } catch {
        return [];
      }
    });
  }

  /** Stops the project servers and removes the folder. Fails if any process had to be killed. */
  async close(): Promise<void> {
    const servers = path.join(this.stateDir, "servers");
    for (const name of existsSync(servers) ? readdirSync(servers).filter((n) => n.endsWith(".json")) : []) {
      try {
        const { pid } = JSON.parse(readFileSync(path.join(servers, name), "utf8"));
        if (!existsSync("/proc") || this.processes().some((own) => own.pid === pid)) process.kill(pid);
      } catch {}
    }
    await until(() => this.processes().length === 0, 20_000).catch(() => {});
    const left = this.processes();
    for (const { pid } of left) process.kill(pid, "SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    if (left.length > 0)
      throw new Error(`Processes were left behind:\n${left.map(({ command }) => command).join("\n")}`);
  }
}

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
}

export function git(root: string, ...args: string[]): string {
  const settings = ["user.name=Test", "user.email=test@example.invalid", "core.autocrlf=false", "gc.auto=0"];
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd: root,
    encoding: "utf8",
  });
}

/** Waits until `condition` gives something truthy, and returns that. */
export async function until<T>(condition: () => T | Promise<T>, timeoutMs = 60_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Still false after ${timeoutMs} ms: ${condition}`);
    await sleep(50);
  }
}
