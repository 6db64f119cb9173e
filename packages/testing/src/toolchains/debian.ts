import { mkdirSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";

/**
 * Unpacks Debian packages into `folder`, with those of their dependencies that the machine lacks. It needs no root
 * rights and changes nothing outside that folder. Gives the value of `LD_LIBRARY_PATH` for their programs.
 */
export async function unpackFromDebian(folder: string, packages: string[]): Promise<string> {
  const apt = path.join(folder, "apt");
  const [lists, archives] = [path.join(apt, "lists"), path.join(apt, "archives")];
  for (const part of [lists, archives]) mkdirSync(path.join(part, "partial"), { recursive: true });
  const options = [`Dir::State::Lists=${lists}`, `Dir::Cache=${apt}`, "Debug::NoLocking=1"].flatMap(
    (option) => ["-o", option],
  );
  // A source that cannot be reached does no harm, unless it has the packages.
  const { code } = await execa("apt-get", [...options, "update"], { reject: false });
  if (code === "ENOENT") throw new Error(`apt-get must be on PATH to fetch ${packages.join(", ")}.`);
  const flags = ["--yes", "--download-only", "--reinstall", "--no-install-recommends"];
  await execa("apt-get", [...options, "install", ...flags, ...packages]);
  const files = readdirSync(archives).filter((name) => name.endsWith(".deb"));
  await Promise.all(files.map((file) => execa("dpkg-deb", ["--extract", path.join(archives, file), folder])));
  rmSync(apt, { recursive: true });
  const libraries = path.join(folder, "usr", "lib");
  const own = readdirSync(libraries).filter((name) => name.endsWith("-linux-gnu"));
  return [...own.map((name) => path.join(libraries, name)), libraries].join(path.delimiter);
}
