import path from "node:path";
import { type Location, textBefore, wordMatches } from "../../support/text/location.js";
import type { Analysis } from "../analysis.js";
import type { Proposal } from "../moving.js";
import { readNodes } from "../syntax/nodes.js";
import { manifestOf } from "./crates.js";
import { doctestAround, isInIncludedDoctest } from "./doctests.js";
import { roleOf } from "./syntax.js";

const { basename, dirname, join, parse } = path.posix;

type Moves = ReadonlyMap<string, string>;

/** A module can get another name under the same parent, which is all that rust-analyzer offers. */
export async function moveFiles(analysis: Analysis, moves: Moves): Promise<Proposal> {
  const code = [...moves].filter(([file]) => /\.rs$|(^|\/)Cargo\.toml$/.test(file));
  // The module whose path is shortest holds the others.
  const [top] = code.toSorted(([a], [b]) => moduleOf(a).length - moduleOf(b).length);
  const source = top && analysis.tryRead(top[0]);
  if (!top || !source) return { edits: [], doubts: included(analysis, moves) };
  const refusal = (reason: string): Proposal => ({
    edits: [],
    doubts: [{ at: { source, start: 0, end: 0 }, reason, isFinal: true }],
  });
  const [from, to] = [moduleOf(top[0]), moduleOf(top[1])];
  const [name, text] = [basename(from), basename(to)];
  const below = analysis.filesLike(source.path).filter((file) => file.startsWith(`${from}/`));
  if (code.some(([file]) => file.endsWith(".toml")))
    return refusal("a package would move, and manifests name its folder");
  if (dirname(from) !== dirname(to) || code.some(([file]) => file !== source.path && !below.includes(file)))
    return refusal("rust-analyzer can rename a module, and cannot move one to another parent");
  if (below.some((file) => file !== source.path && moves.get(file) !== to + file.slice(from.length)))
    return refusal(
      `its submodules would stay in ${from}/. Move it to ${from}/mod.rs first, and then move that folder`,
    );
  const isSpecial = (file: string) => /^(lib|main|build)\.rs$/.test(basename(file));
  if (moves.size === 1 && top.some(isSpecial)) return refusal("cargo finds a crate by this file's name");
  if (from === to) return { edits: [], doubts: included(analysis, moves) };
  if (analysis.owns(`${to}.rs`) || analysis.owns(`${to}/mod.rs`))
    return refusal(`a module ${text} exists already`);

  const { uses, unresolved } = await usesOfModule(analysis, name, source.path);
  const manifest = manifestOf(source.path, (file) => analysis.tryRead(file));
  const isTarget = ["tests", "examples", "benches", "src/bin"].some(
    (it) => join(manifest?.path ?? "", "..", it) === dirname(from),
  );
  if (uses.length === 0 && !isTarget) return refusal("rust-analyzer finds no mod that names it");
  if (uses.length > 0 && !/^[a-z_]\w*$/i.test(text)) return refusal(`${text} cannot be a module's name`);
  const settings = manifest && isTarget ? wordMatches(manifest, name) : [];
  const reason = "this may name the module, and rust-analyzer cannot tell";
  return {
    edits: uses.map((at) => ({ ...at, text })),
    doubts: [
      ...included(analysis, moves),
      ...[...unresolved, ...settings].map((at) => ({ at, reason, text })),
    ],
  };
}

/** `a/b` for `a/b.rs` and for `a/b/mod.rs`. */
function moduleOf(file: string): string {
  const { dir, name } = parse(file);
  return name === "mod" ? dir : join(dir, name);
}

async function usesOfModule(analysis: Analysis, name: string, file: string) {
  const all = analysis.holders(name).flatMap((source) => wordMatches(source, name));
  const matches = all.filter(({ source }) => source.path.endsWith(".rs"));
  const roles = await readNodes(matches, roleOf);
  const asked = matches.filter((_, i) => !/^(comment|other|member)$/.test(roles[i] ?? ""));
  const definitions = await analysis.definitions(asked);
  // The definition of a module is its whole file.
  const isModule = (it: Location) => it.source.path === file && it.start === 0;
  const mayName = (it: Location) =>
    roles[matches.indexOf(it)] !== "string" || !!doctestAround(it) || it.source.text.startsWith("::", it.end);
  const hasPath = (it: Location) =>
    /#\[(cfg_attr\(.*)?path\s*=.*\]\s*(pub\S*\s+)?mod\s+$/.test(textBefore(it, 300));
  const own = asked.filter((_, i) => definitions[i]?.some(isModule));
  return {
    uses: own.some(hasPath) ? [] : own,
    unresolved: [
      // Under another `cfg` the same words may name another module.
      ...asked.filter((it, i) =>
        own.includes(it) ? !definitions[i]?.every(isModule) : definitions[i]?.length === 0 && mayName(it),
      ),
      ...all.filter((it) => !matches.includes(it) && isInIncludedDoctest(it, analysis)),
    ],
  };
}

/** The paths in `include!` and its like that would no longer lead to their files. */
function included(analysis: Analysis, moves: Moves): Proposal["doubts"] {
  const words = ["include", "include_str", "include_bytes", "path"];
  return [...new Set(words.flatMap((word) => analysis.holders(word, "lib.rs")))].flatMap((source) =>
    [...source.text.matchAll(/(?:\binclude(?:_str|_bytes)?!\s*\(|#\[path\s*=)\s*"([^"]+)/g)].flatMap(
      ({ index, 0: all, 1: named = "" }) => {
        const [folder, target] = [
          dirname(moves.get(source.path) ?? source.path),
          join(dirname(source.path), named),
        ];
        const text = path.posix.relative(folder, moves.get(target) ?? target);
        const end = index + all.length;
        return join(folder, named) === join(folder, text)
          ? []
          : {
              at: { source, start: end - named.length, end },
              reason: "this path would no longer lead to its file",
              text,
            };
      },
    ),
  );
}
