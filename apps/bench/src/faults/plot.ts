import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { ToolArgs, ToolData, ToolName } from "@serena/core";

export type Language = "py" | "ts";

/** Which edit last changed the function's name, which its value, and which its file. */
export interface Version {
  name: number;
  value: number;
  file: number;
}

/** A read whose only right answer is known. */
export interface Probe {
  tool: string;
  args: object;
  expected: unknown;
  /** The part of the tool's data that `expected` is about. */
  essence(data: never): unknown;
}

/**
 * The two files that one client alone changes in one project: a function and its one use. Names carry the
 * client, and the value the project too, so that an answer meant for someone else is a wrong one.
 */
export class Plot {
  root = "";
  version: Version = { name: 0, value: 0, file: 0 };
  readonly userFile: string;
  private readonly language: Language;
  private readonly client: string;
  private readonly tag: string;

  constructor(project: number, client: number, language: Language) {
    this.language = language;
    this.client = `c${client}`;
    this.tag = `p${project} c${client} v`;
    this.userFile = `use_${this.client}.${language}`;
  }

  get file(): string {
    return this.fileOf(this.version);
  }

  fileOf({ file }: Version): string {
    return `own_${this.client}_f${file}.${this.language}`;
  }

  name({ name } = this.version): string {
    return `value_${this.client}_n${name}`;
  }

  body(version = this.version): string {
    const value = `return "${this.tag}${version.value}"`;
    return this.language === "py"
      ? `def ${this.name(version)}():\n    ${value}`
      : `export function ${this.name(version)}() {\n  ${value};\n}`;
  }

  files(version = this.version): Record<string, string> {
    const [name, module, missing] = [
      this.name(version),
      path.parse(this.fileOf(version)).name,
      `missing_${this.client}`,
    ];
    const user =
      this.language === "py"
        ? `from ${module} import ${name}\n\nresult = ${name}()\nbroken = ${missing}\n`
        : `import { ${name} } from "./${module}";\n\nexport const result = ${name}();\nexport const broken = ${missing};\n`;
    return { [this.fileOf(version)]: `${this.body(version)}\n`, [this.userFile]: user };
  }

  isOnDisk(version: Version): boolean {
    const read = (file: string) =>
      existsSync(path.join(this.root, file)) ? readFileSync(path.join(this.root, file), "utf8") : "";
    return (
      Object.entries(this.files(version)).every(([file, text]) => read(file) === text) &&
      !this.otherFiles(version).some((file) => read(file).includes(this.tag))
    );
  }

  /** Removes the file that a move of the function has left empty. */
  tidy(): void {
    for (const file of this.otherFiles(this.version)) rmSync(path.join(this.root, file));
  }

  private otherFiles(version: Version): string[] {
    return readdirSync(this.root).filter(
      (file) => file.startsWith(`own_${this.client}_`) && file !== this.fileOf(version),
    );
  }

  /** Reads that the index or the disk can answer. */
  quickProbes(): Probe[] {
    const [name, relative_path] = [this.name(), this.file];
    const bodies = ({ symbols }: ToolData<"find_symbol">) => symbols.map(({ path, body }) => [path, body]);
    const found = [[this.file, this.body()]];
    return [
      probe("find_symbol", { name_path_pattern: name, include_body: true }, found, bodies),
      probe("find_symbol", { name_path_pattern: name, relative_path, include_body: true }, found, bodies),
      probe("get_symbols_overview", { relative_path }, [name], ({ files }) =>
        files.flatMap(({ symbols }) => symbols.map(({ namePath }) => namePath)),
      ),
      probe(
        "search_for_pattern",
        { substring_pattern: `${this.client} v\\d+` },
        [`${this.tag}${this.version.value}`],
        ({ matches }) => matches.map(({ text }) => text.split('"')[1]),
      ),
      probe("read_file", { relative_path }, this.body(), ({ lines }) => lines.join("\n")),
    ];
  }

  /** Reads that always reach a language server, whose death would make them look empty. */
  slowProbes(): Probe[] {
    const [name_path, relative_path] = [this.name(), this.userFile];
    return [
      probe(
        "find_referencing_symbols",
        { name_path, relative_path: this.file },
        [`${relative_path}:3`],
        ({ references }) =>
          references.filter(({ isImport }) => !isImport).map(({ path, line }) => `${path}:${line}`),
      ),
      probe(
        "find_declaration",
        { relative_path, regex: "= (value\\w+)\\(", include_body: true },
        this.body(),
        ({ symbol }) => symbol.body,
      ),
      probe(
        "get_diagnostics_for_file",
        { relative_path, min_severity: 1 },
        [`missing_${this.client}`],
        ({ diagnostics }) => diagnostics.map(({ message }) => /missing_\w+/.exec(message)?.[0] ?? message),
      ),
    ];
  }
}

function probe<Name extends ToolName>(
  tool: Name,
  args: ToolArgs<Name>,
  expected: unknown,
  essence: (data: ToolData<Name>) => unknown,
): Probe {
  return { tool, args, expected, essence };
}
