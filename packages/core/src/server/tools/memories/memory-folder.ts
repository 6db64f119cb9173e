import { existsSync, lstatSync } from "node:fs";
import path from "node:path";
import { confine, tryConfine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { comparePaths } from "../../../support/paths.js";
import { bounded, compilePattern } from "../../../support/text/pattern.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { nearest, some } from "../../../support/words.js";
import { readFolder } from "../../workspace/file-tree.js";
import type { ProjectFiles } from "../../workspace/project-files.js";
import { linkedStats, readSource } from "../../workspace/read-source.js";

const FOLDER = ".serena/memories";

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
  constructor(private readonly files: ProjectFiles) {}

  /** Links are followed while they stay in the project, as that is how a monorepo shares memories. */
  list(topic = ""): string[] {
    const { root, settings } = this.files;
    const walk = (prefix: string, above: readonly string[]): string[] => {
      const folder = tryConfine(root, `${FOLDER}/${prefix}`);
      if (folder === undefined || above.includes(folder)) return [];
      return readFolder(path.join(root, folder)).flatMap((entry) => {
        const name = prefix + entry.name;
        const stats = entry.isSymbolicLink() ? linkedStats(root, `${FOLDER}/${name}`) : entry;
        if (stats?.isDirectory()) return name === "global" ? [] : walk(`${name}/`, [...above, folder]);
        return stats?.isFile() && /.\.md$/.test(entry.name) ? name.slice(0, -3) : [];
      });
    };
    confine(root, `${FOLDER}/${topic}`);
    const names = walk(topic && `${topic}/`, []);
    return names.filter((name) => !matchesAny(settings.ignoredMemories, name)).sort(comparePaths);
  }

  /** The confined path of a memory, which need not exist. */
  pathOf(name: string): string {
    if (matchesAny(this.files.settings.ignoredMemories, name)) {
      throw new SerenaError(
        "denied",
        `Memory ${name} is hidden by ignored_memory_patterns in Serena's settings.`,
      );
    }
    return confine(this.files.root, `${FOLDER}/${name}.md`);
  }

  exists(name: string): boolean {
    return existsSync(path.join(this.files.root, this.pathOf(name)));
  }

  read(name: string): SourceText {
    if (this.exists(name)) return readSource(this.files.root, this.pathOf(name), MEMORY_ENCODING);
    const near = nearest(name, this.list());
    const advice = near.length > 0 ? `There are: ${some(near)}.` : "The project has none.";
    throw new SerenaError("not_found", `There is no memory ${name}. ${advice}`);
  }

  isReadOnly(name: string): boolean {
    return matchesAny(this.files.settings.readOnlyMemories, name);
  }

  /** The name as `memoryName` gives it, if that memory may be changed. */
  writable(given: string): string {
    const name = memoryName(given);
    if (!this.isReadOnly(name)) return name;
    throw new SerenaError(
      "denied",
      `Memory ${name} is read-only by read_only_memory_patterns in Serena's settings.`,
    );
  }

  /** Reads a memory that is to leave its place. Through a link, that would remove the file behind it. */
  readForRemoval(name: string): SourceText {
    const source = this.read(name);
    if (!lstatSync(path.join(this.files.root, FOLDER, `${name}.md`)).isSymbolicLink()) return source;
    throw new SerenaError(
      "edit_refused",
      `Memory ${name} is a link to ${source.path}. Ask the user to move or remove it.`,
    );
  }
}

function matchesAny(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => {
    const { source, flags } = compilePattern(pattern);
    return bounded(() => new RegExp(`^(?:${source})$`, flags).test(name));
  });
}
