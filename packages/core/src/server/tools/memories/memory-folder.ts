import { existsSync, lstatSync } from "node:fs";
import path from "node:path";
import { SerenaError } from "../../../support/errors.js";
import { comparePaths } from "../../../support/paths.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { nearest, some } from "../../../support/words.js";
import type { FileRules } from "../../workspace/file-rules.js";
import { MemoryFiles } from "../../workspace/memory-files.js";
import type { ProjectFiles } from "../../workspace/project-files.js";
import { unreadableFolder } from "../../workspace/read-folder.js";
import { readSource } from "../../workspace/read-source.js";

/** Serena reads and writes memories in this, whatever the project's encoding. */
export const MEMORY_ENCODING = "utf-8";

/** A memory's or a topic's name, without the `mem:` and `.md` that callers add. */
export function memoryName(given: string): string {
  const name = given.replace(/^mem:/, "").replace(/\.md$/, "").replaceAll("\\", "/");
  const parts = name.split("/");
  if (path.isAbsolute(name) || parts.some((part) => /^\.{0,2}$/.test(part.trim()))) {
    throw new SerenaError(
      "invalid_argument",
      `"${given}" is not a memory name. Use one such as "testing" or "api/auth", without .. or a leading /.`,
    );
  }
  if (parts[0] === "global") {
    throw new SerenaError(
      "outside_roots",
      `${name} is among Serena's global memories, which lie outside the project. Use a name without "global/".`,
    );
  }
  return name;
}

/** The Markdown files that a project shares with plain Serena. Names come from `memoryName`. */
export class MemoryFolder {
  private readonly root: string;
  private readonly rules: FileRules;
  private readonly memories: MemoryFiles;

  constructor({ root, rules, settings }: ProjectFiles) {
    this.root = root;
    this.rules = rules;
    this.memories = new MemoryFiles(root, settings.memoryFolder);
  }

  list(topic = ""): string[] {
    this.memories.locate(topic);
    const entries = this.memories.walk(topic && `${topic}/`);
    const unreadable = entries.find(({ isUnreadable }) => isUnreadable);
    if (unreadable) throw unreadableFolder(unreadable.file);
    return entries
      .filter(({ name, file, isFolder }) => !isFolder && !this.rules.isHidden(file, name))
      .map(({ name }) => name)
      .sort(comparePaths);
  }

  /** The path of a memory, which need not exist, as `MemoryFiles` gives it. */
  pathOf(name: string): string {
    const file = this.memories.locate(`${name}.md`);
    this.rules.checkRead(file, name);
    return file;
  }

  exists(name: string): boolean {
    return existsSync(path.resolve(this.root, this.pathOf(name)));
  }

  read(name: string): SourceText {
    const file = this.pathOf(name);
    if (this.exists(name)) return readSource(path.isAbsolute(file) ? "" : this.root, file, MEMORY_ENCODING);
    const near = nearest(name, this.list());
    const advice = near.length > 0 ? `There are: ${some(near)}.` : "The project has none.";
    throw new SerenaError("not_found", `There is no memory ${name}. ${advice}`);
  }

  isReadOnly(name: string): boolean {
    return this.rules.protection(this.pathOf(name), name) !== undefined;
  }

  /** The name as `memoryName` gives it, if that memory may be changed. */
  writable(given: string): string {
    const name = memoryName(given);
    this.rules.writable(this.pathOf(name), name);
    return name;
  }

  /** Reads a memory that is to leave its place. Through a link, that would remove the file behind it. */
  readForRemoval(name: string): SourceText {
    const source = this.read(name);
    if (!lstatSync(path.join(this.memories.folder, `${name}.md`)).isSymbolicLink()) return source;
    throw new SerenaError(
      "edit_refused",
      `Memory ${name} is a link to ${source.path}. Ask the user to move or remove it.`,
    );
  }
}
