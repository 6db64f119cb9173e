import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";

/** Puts these files and folders of a published package, given as `name@version`, into `folder`. */
export async function unpackFromNpm(spec: string, entries: string[], folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const inFolder = execa({ cwd: folder });
  const { stdout: tarball } = await inFolder("npm", ["pack", "--silent", "--no-update-notifier", spec]);
  await inFolder("tar", [
    "-xzf",
    tarball,
    "--strip-components=1",
    ...entries.map((entry) => `package/${entry}`),
  ]);
  rmSync(path.join(folder, tarball));
}
