import {
  cpSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import path from "node:path";
import { createSerena } from "@serena/core";
import { languageFinder } from "@serena/core/adapter";
import { cached, git, Sandbox, serenaProgram, TSCONFIG, uvProgram, writeFiles } from "@serena/testing";
import type { Toolchain } from "@serena/testing/toolchains";
import { execa, execaSync } from "execa";
import { unpackFromNpm } from "./support/unpack-from-npm.ts";

export interface Corpus {
  name: string;
  /** The files as they were installed. Never changed: work on a `checkOut`. */
  folder: string;
  /** Serena's names of the language servers that bare Serena runs. */
  languages: string[];
  /** Whether the targets for large projects apply. */
  isLarge: boolean;
  /** Whether the recorded workload is about this project. */
  hasWorkload?: boolean;
  /** The target for the time from a first start to a full index. */
  fillMs?: number;
  /** Whether it serves only to show how time and memory grow. */
  isForScale?: boolean;
  /** The compilers and language servers that both sides get. */
  toolchains?: Toolchain[];
  /** What bare Serena needs under `ls_specific_settings` to find those servers. */
  serverSettings?: object | undefined;
  /** Copies `folder` to a new root, where installed dependencies need more than a plain copy. */
  copyTo?(root: string): void;
}

const CORPORA = {
  requests: { install: fromPyPI, version: "2.32.5", languages: ["python"], isLarge: false },
  django: {
    install: fromPyPI,
    version: "6.0.3",
    languages: ["python"],
    isLarge: true,
    hasWorkload: true,
    fillMs: 6700,
  },
  rxjs: { install: fromNpm, version: "7.8.2", languages: ["typescript"], isLarge: false },
  effect: { install: fromNpm, version: "3.22.6", languages: ["typescript"], isLarge: true },
  sphinx: { install: fromPyPI, version: "9.0.4", languages: ["python"], isLarge: true },
  zod: { install: fromNpm, version: "4.6.7", languages: ["typescript"], isLarge: false },
  homeassistant: {
    install: fromPyPI,
    version: "2026.12.4",
    languages: ["python"],
    isLarge: true,
    isForScale: true,
    fillMs: 59_000,
  },
};

export const CORPUS_NAMES = Object.keys(CORPORA);

/** Installs a corpus into the cache unless it is there. */
export async function corpusNamed(name: string): Promise<Corpus> {
  if (!Object.hasOwn(CORPORA, name))
    throw new Error(`There is no corpus "${name}". Choose from: ${CORPUS_NAMES.join(", ")}.`);
  const { install, version, ...traits } = CORPORA[name as keyof typeof CORPORA];
  const folder = await cached(`corpus-${name}-${version}`, (target) => install(name, version, target));
  return { name, folder, ...traits };
}

/** A user's own project, with the languages that core finds in it. */
export async function corpusAt(folder: string): Promise<Corpus> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${folder} is not a folder. Give --project the root of a project.`);
  const corpus = { name: path.basename(folder), folder: realpathSync(folder), languages: [], isLarge: true };
  const sandbox = new Sandbox();
  const root = checkOut(corpus, path.join(sandbox.folder, "project"));
  const command = serenaProgram();
  const serena = createSerena({ root, workspace: root, command, stateDir: sandbox.stateDir, share: false });
  try {
    const { languages } = await serena.warm({ fill: false });
    const working = languages.filter(({ error }) => !error).map(({ name }) => name);
    if (working.length === 0)
      throw new Error(`No language server starts for ${folder}. Run serena-kit doctor there.`);
    return { ...corpus, languages: working };
  } finally {
    await serena.close();
    await sandbox.close();
  }
}

/** Copies a corpus to a new git repository at `root`, and gives that root. */
export function checkOut(corpus: Corpus, root: string): string {
  const filter = (file: string) =>
    file === corpus.folder ||
    (![".git", ".serena"].includes(path.basename(file)) && !leadsOut(file, corpus.folder));
  if (corpus.copyTo) corpus.copyTo(root);
  else cpSync(corpus.folder, root, { recursive: true, verbatimSymlinks: true, filter });
  git(root, "init", "--quiet");
  writeFiles(root, { ".git/info/exclude": ".serena/\n" });
  if (corpus.languages.length > 0) {
    const settings = { project_name: "project", language_servers: corpus.languages };
    writeFiles(root, { ".serena/project.yml": asYaml(settings) });
  }
  git(root, "-c", "core.looseCompression=0", "add", "--all");
  git(root, "commit", "--quiet", "--allow-empty", "--message=Start");
  return root;
}

/** One key a line, since Serena adds its defaults to the file and keeps its style. */
export function asYaml(settings: object): string {
  return Object.entries(settings)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join("");
}

/** The tracked source files of a checkout in the corpus's languages, sorted. */
export function sourceFiles({ languages }: Corpus, root: string): string[] {
  const { stdout } = execaSync("git", ["ls-files", "-z"], { cwd: root });
  const languageOf = languageFinder(languages);
  return stdout.split("\0").filter((file) => languages.includes(languageOf(file)?.name ?? ""));
}

export function readSource(root: string, file: string): string {
  return readFileSync(path.join(root, file), "utf8");
}

/** Whether this is a link whose copy would point outside the copy. An edit through it could reach the original. */
function leadsOut(file: string, folder: string): boolean {
  if (!lstatSync(file).isSymbolicLink()) return false;
  const target = readlinkSync(file);
  const fromRoot = path.join(path.relative(folder, path.dirname(file)), target);
  return path.isAbsolute(target) || fromRoot.split(path.sep)[0] === "..";
}

async function fromPyPI(name: string, version: string, folder: string): Promise<void> {
  const python = name === "homeassistant" ? "3.14.2" : "3.12";
  const flags = ["--python-version", python, "--no-deps", "--link-mode=copy", "--target", folder];
  await execa(uvProgram, ["pip", "install", ...flags, `${name}==${version}`]);
  for (const extra of readdirSync(folder).filter((entry) => entry !== name))
    rmSync(path.join(folder, extra), { recursive: true });
}

async function fromNpm(name: string, version: string, folder: string): Promise<void> {
  await unpackFromNpm(`${name}@${version}`, ["src"], folder);
  // rxjs ships the configurations of its own build among its sources.
  for (const extra of readdirSync(path.join(folder, "src")).filter((entry) => entry.startsWith("tsconfig")))
    rmSync(path.join(folder, "src", extra));
  writeFiles(folder, { "tsconfig.json": TSCONFIG });
}
