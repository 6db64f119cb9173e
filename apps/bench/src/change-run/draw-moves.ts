import path from "node:path";
import type { Definition } from "../edit-run/definition.ts";
import { inTurns } from "../support/in-turns.ts";
import type { Random } from "../support/random.ts";

const { posix } = path;

export interface Move {
  tool: "move_file" | "move_symbol";
  args: { relative_path: string; new_path: string; name_path?: string; line?: number };
}

/**
 * In turn: a file to a new name, to another folder and to a new folder, and then a folder to a new name or into a new
 * one. `__init__.py` moves only with its folder. Nothing leaves its package, and no package's top folder moves.
 */
export function fileMoves(sources: string[], random: Random): Move[] {
  const files = sources.filter((file) => !file.endsWith("__init__.py"));
  const folders = [...new Set(sources.map(posix.dirname))];
  const each = (paths: string[], targetsOf: (from: string, folder: string, name: string) => string[]) =>
    random.shuffled(paths).flatMap((from): Move[] => {
      const targets = targetsOf(from, posix.dirname(from), posix.basename(from)).filter(
        (to) => to !== from && !sources.includes(to),
      );
      return targets.length > 0
        ? [{ tool: "move_file", args: { relative_path: from, new_path: random.pick(targets) } }]
        : [];
    });
  return inTurns([
    each(files, (_, folder, name) => [`${folder}/moved_${name}`]),
    each(files, (from, _, name) => inPackageOf(from, folders, folders).map((folder) => `${folder}/${name}`)),
    each(files, (_, folder, name) => [`${folder}/moved/${name}`]),
    each(
      folders.filter((folder) => topOf(folder, folders) !== folder),
      (_, parent, name) => [`${parent}/moved_${name}`, `${parent}/moved/${name}`],
    ),
  ]);
}

/** Top-level symbols, in turn to a new file beside their own, to a file of their package, and to a new folder. */
export function symbolMoves(sources: string[], symbols: Definition[], random: Random): Move[] {
  const folders = [...new Set(sources.map(posix.dirname))];
  const topLevel = symbols.filter(
    ({ name, namePath, kind }) => name === namePath && !/local|parameter/.test(kind),
  );
  return random.shuffled(topLevel).map(({ name, path: from, line }, i) => {
    const { dir, ext } = posix.parse(from);
    const others = inPackageOf(from, sources, folders).filter((file) => file !== from);
    const targets = [`${dir}/moved${ext}`, random.pick(others), `${dir}/moved/here${ext}`];
    return {
      tool: "move_symbol",
      args: { name_path: name, relative_path: from, line, new_path: targets[i % 3] ?? "" },
    };
  });
}

function inPackageOf(file: string, paths: string[], folders: string[]): string[] {
  return paths.filter((other) => topOf(other, folders) === topOf(file, folders));
}

/** The outermost folder with sources that holds a path. */
function topOf(file: string, folders: string[]): string | undefined {
  return folders.toSorted().find((folder) => `${file}/`.startsWith(`${folder}/`));
}
