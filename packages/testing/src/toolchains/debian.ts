import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";

/**
 * Unpacks Debian packages into `folder`, with those of their dependencies that the machine lacks. It needs no root
 * rights and changes nothing outside that folder. Gives the value of `LD_LIBRARY_PATH` for their programs.
 */
export async function unpackFromDebian(folder: string, packages: string[]): Promise<string> {
  const apt = path.join(folder, "apt");
  const archives = path.join(apt, "archives");
  const options = await updatedApt(apt, packages);
  const flags = ["--yes", "--download-only", "--reinstall", "--no-install-recommends"];
  await execa("apt-get", [...options, "install", ...flags, ...packages]);
  const files = readdirSync(archives).filter((name) => name.endsWith(".deb"));
  await Promise.all(files.map((file) => execa("dpkg-deb", ["--extract", path.join(archives, file), folder])));
  rmSync(apt, { recursive: true });
  const libraries = path.join(folder, "usr", "lib");
  const own = readdirSync(libraries).filter((name) => name.endsWith("-linux-gnu"));
  return [...own.map((name) => path.join(libraries, name)), libraries].join(path.delimiter);
}

/** Unpacks the authors' own source of a package, `name=version`, into `folder`, from the machine's Debian mirror. */
export async function unpackDebianSource(folder: string, spec: string): Promise<void> {
  const apt = path.join(folder, "apt");
  const format = ["--format", "deb-src $(REPO_URI) $(RELEASE) main", "Origin: Debian"];
  const { stdout } = await execa("apt-get", [...(await updatedApt(apt, [spec])), "indextargets", ...format]);
  const list = path.join(apt, "sources.list");
  writeFileSync(list, `${[...new Set(stdout.split("\n"))].join("\n")}\n`);
  const options = await updatedApt(apt, [spec], [`Dir::Etc::SourceList=${list}`, "Dir::Etc::SourceParts=-"]);
  await execa("apt-get", [...options, "source", "--download-only", spec], { cwd: apt });
  const archive = readdirSync(apt).find((name) => /\.orig\.tar\.\w+$/.test(name)) ?? "";
  await execa("tar", ["-xf", path.join(apt, archive), "--strip-components=1"], { cwd: folder });
  rmSync(apt, { recursive: true });
}

/** Fetches the lists of packages into the folder `apt`, and gives the options with which apt-get uses them. */
async function updatedApt(apt: string, wanted: string[], settings: string[] = []): Promise<string[]> {
  for (const part of ["lists", "archives"]) mkdirSync(path.join(apt, part, "partial"), { recursive: true });
  const own = [`Dir::State::Lists=${path.join(apt, "lists")}`, `Dir::Cache=${apt}`, "Debug::NoLocking=1"];
  const options = [...own, ...settings].flatMap((option) => ["-o", option]);
  // A source that cannot be reached does no harm, unless it has the packages.
  const { code } = await execa("apt-get", [...options, "update"], { reject: false });
  if (code === "ENOENT") throw new Error(`apt-get must be on PATH to fetch ${wanted.join(", ")}.`);
  return options;
}
