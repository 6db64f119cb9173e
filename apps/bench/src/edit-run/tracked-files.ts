import { git } from "@serena/testing";

/** The files of a checkout that match these git pathspecs, sorted. */
export function trackedFiles(root: string, pathspecs: string[]): string[] {
  return git(root, "ls-files", "-z", "--", ...pathspecs)
    .split("\0")
    .filter(Boolean);
}
