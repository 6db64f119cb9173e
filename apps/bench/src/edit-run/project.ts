import { cpSync } from "node:fs";
import { cached } from "@serena/testing";
import type { Toolchain } from "@serena/testing/toolchains";
import type { Corpus } from "../corpora.ts";
import type { Definition } from "./definition.ts";
import type { Check } from "./judge.ts";

/** A real project to edit. Nothing in it asks serena-kit or Serena anything. */
export interface Project {
  name: string;
  /** Names the folder in the cache, so it must change whenever `install` does. */
  version: string;
  language: Language;
  /** The share of renames that the first call should get done. */
  renameTarget: number;
  /** Git pathspecs of the source that symbols are drawn from, which leaves the tests out. */
  sources: string[];
  /** Fills an empty folder with the project and its dependencies, which git must ignore. */
  install(folder: string): Promise<void>;
  /** What judges an edit, the quickest first. */
  checks: Check[];
}

/** What the projects of one language have in common. */
export interface Language {
  /** Serena's names of its language servers. Bare Serena runs the first. */
  servers: [string, ...string[]];
  /** Git pathspecs of its files. */
  files: string[];
  lineComment: string;
  /** Installs its compiler and its server, if Serena does not. */
  toolchain?(): Promise<Toolchain>;
  /** What bare Serena needs under `ls_specific_settings` to find that server. */
  serverSettings?(toolchain: Toolchain): object;
  /** Every symbol that these files define, once each, apart from names that the language fixes. */
  definitions(root: string, files: string[]): Promise<Definition[]>;
  /** Mends what still points to the installed folder in a copy of it. */
  relocate?(installed: string, root: string): void;
}

/**
 * Installs a project into the cache unless it is there. A checkout's settings name those of `servers` that are
 * for its language. With none, it has no settings.
 */
export async function corpusOf(project: Project, servers: string[]): Promise<Corpus> {
  const { name, version, language, install } = project;
  const toolchain = await language.toolchain?.();
  const folder = await cached(`project-${name}-${version}`, install);
  return {
    name,
    folder,
    languages: servers.filter((server) => language.servers.includes(server)),
    isLarge: false,
    ...(toolchain && { toolchains: [toolchain], serverSettings: language.serverSettings?.(toolchain) }),
    copyTo(root) {
      // Python trusts its compiled files only while their sources keep their times.
      cpSync(folder, root, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
      language.relocate?.(folder, root);
    },
  };
}
