import { spawnSync } from "node:child_process";
import path from "node:path";
import { findProgram } from "../../support/launch/plans.js";

const DEADLINE_MS = 10_000;

/** A repository's settings can name programs: a file monitor, and those that a fetch of missing objects would run. */
const RUN_NOTHING = {
  flags: ["--no-pager", "-c", "core.fsmonitor="],
  env: { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none", GIT_OPTIONAL_LOCKS: "0" },
};

export interface GitPlace {
  /** The folder in which git runs, and to which its paths are relative. */
  folder: string;
  /** The top of the checkout that holds it. */
  top: string;
  env: Record<string, string>;
}

/**
 * The output of a git command, or why there is none. Use only commands that read no file's content: `status` and
 * `diff` run the filters that the repository configures.
 */
export function askGit({ folder, top, env }: GitPlace, args: string[], input = ""): Buffer | Error {
  const git = findProgram("git", env);
  if (!git) return new Error("git is not on PATH");
  const discovery = { GIT_CEILING_DIRECTORIES: path.dirname(top), GIT_DISCOVERY_ACROSS_FILESYSTEM: "1" };
  const { status, stdout, stderr, error } = spawnSync(git, [...RUN_NOTHING.flags, ...args], {
    cwd: folder,
    env: { ...env, ...RUN_NOTHING.env, ...discovery },
    input,
    timeout: DEADLINE_MS,
    killSignal: "SIGKILL",
    maxBuffer: Infinity,
    windowsHide: true,
  });
  // `check-ignore` exits with 1 when nothing matches.
  if (!error && (status === 0 || (status === 1 && !stderr.length))) return stdout;
  return new Error(stderr?.toString().split("\n")[0] || error?.message || "git was killed");
}
