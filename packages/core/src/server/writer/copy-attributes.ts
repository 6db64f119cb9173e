import { execa } from "execa";
import type { Step } from "./file-step.js";

/** Takes each target and its staged file as two arguments. */
const SCRIPT =
  'while [ $# -gt 0 ]; do cp --attributes-only --preserve=mode,xattr -- "$1" "$2"; shift 2; done';

const BATCH = 200;

/** Gives staged files the extended attributes and ACLs of their targets. Node cannot, so it takes GNU's `cp`. */
export async function copyAttributes(steps: readonly Step[]): Promise<void> {
  if (process.platform !== "linux") return;
  const pairs = steps.flatMap(({ target, staged, before, after }) =>
    staged && before && after ? [[target, staged]] : [],
  );
  for (let at = 0; at < pairs.length; at += BATCH) {
    const args = ["-c", SCRIPT, "sh", ...pairs.slice(at, at + BATCH).flat()];
    await execa("/bin/sh", args, {
      env: { PATH: "/usr/bin:/bin" },
      extendEnv: false,
      stdio: "ignore",
      timeout: 10_000,
      reject: false,
    });
  }
}
