import path from "node:path";
import { execa } from "execa";
import { readSource } from "../corpora.ts";
import { interpreterIn, python } from "../edit-run/languages/python.ts";
import { typescript } from "../edit-run/languages/typescript.ts";
import type { Language } from "../edit-run/project.ts";
import { breakagesIn, unusedImportsIn } from "./typescript-syntax.ts";

/** An edit that parses, and that may break the code which uses a declaration. Offsets count UTF-16 code units. */
export interface Breakage {
  kind: string;
  path: string;
  start: number;
  end: number;
  text: string;
}

/** What a language's own parser says about some files of a checkout. */
export interface Syntax {
  breakages(root: string, files: string[]): Promise<Breakage[]>;
  /** The names that are imported and never used, as `path: name`. */
  unusedImports(root: string, files: string[]): Promise<string[]>;
}

/** The languages in which serena-kit checks unwritten edits and moves code. */
export const SYNTAXES = new Map<Language, Syntax>([
  [python, { breakages: askPython("breakages"), unusedImports: askPython("unused_imports") }],
  [typescript, { breakages: inEach(breakagesIn), unusedImports: inEach(unusedImportsIn) }],
]);

function askPython<T>(question: string) {
  return async (root: string, files: string[]): Promise<T[]> => {
    const script = path.join(import.meta.dirname, "python-syntax.py");
    const args = ["-I", "-B", script, question, ...files];
    return JSON.parse((await execa(interpreterIn(root), args, { cwd: root })).stdout);
  };
}

function inEach<T>(read: (file: string, text: string) => T[]) {
  return async (root: string, files: string[]) => files.flatMap((file) => read(file, readSource(root, file)));
}
