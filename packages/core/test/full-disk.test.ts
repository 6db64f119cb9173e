import { mkdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { BLOG, git, toolsFolder } from "@serena/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { useSandbox } from "./use-sandbox.js";

const kit = useSandbox();

test("a full disk under the state folder gives one clear error, and reading goes on", async () => {
  const root = kit.sandbox.project(BLOG);
  const state = path.join(kit.sandbox.folder, "small");
  mkdirSync(state);
  const script = fileURLToPath(new URL("full-disk.mjs", import.meta.url));
  // The small disk exists only for this process and its children.
  const mount =
    'mount -t tmpfs -o size=8m small "$SERENA_KIT_HOME" && ln -s "$0" "$SERENA_KIT_HOME/tools" && exec "$@"';
  const { stdout } = await execa(
    "unshare",
    ["--map-root-user", "--mount", "sh", "-c", mount, toolsFolder, process.execPath, script],
    {
      cwd: root,
      env: { SERENA_KIT_HOME: state },
    },
  );
  const full = `The disk of the state folder ${state} is full. Free some space, or set SERENA_KIT_HOME to a folder on another disk.`;
  expect(JSON.parse(stdout)).toEqual({
    lookUp: `write_failed: ${full}`,
    edit: `write_failed: Cannot write the history in ${state}: the disk is full. No file was changed.`,
    cut: expect.stringMatching(/^blog\/text\.py.*could not be kept: The disk of the state folder is full/s),
    doctor: full,
    afterwards: expect.stringContaining("class Post"),
  });
  expect(git(root, "status", "--porcelain")).toBe("");
});
