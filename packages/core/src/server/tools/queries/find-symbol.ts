import path from "node:path";
import type { SymbolInfo } from "../../../catalogue/results.js";
import {
  type KindFilter,
  lastOf,
  namePathOf,
  passesKinds,
  type SymbolChain,
} from "../../../languages/symbol-node.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { NamePattern } from "../../index/name-path.js";
import type { Snapshot } from "../../snapshot.js";
import { isWithin } from "../../workspace/select-files.js";

import type { Query } from "../handler.js";
import { describeFound } from "./declarations.js";
import { holdersOf, suggest } from "./match-symbols.js";
import { findMatches } from "./resolve-symbol.js";

export const findSymbol: Query<"find_symbol"> = async (snapshot, args) => {
  const { name_path_pattern, substring_matching, include_body, depth = 0, max_matches = -1 } = args;
  const scope = confine(snapshot.root, args.relative_path);
  const pattern = new NamePattern(name_path_pattern, substring_matching);
  const found = await findMatches(
    snapshot,
    { scope, namePath: name_path_pattern, line: args.line, mayFollow: /[/.]/.test(name_path_pattern) },
    pattern,
  );
  const matches = found.matches.filter(({ chain }) => passesKinds(lastOf(chain).kind, args));
  if (max_matches > 0 && matches.length > max_matches) {
    const rows = matches.slice(0, 50).map(({ source, chain }) => `${source.path} ${namePathOf(chain)}`);
    throw new SerenaError(
      "ambiguous",
      `${matches.length} symbols match, and max_matches is ${max_matches}:\n${rows.join("\n")}`,
    );
  }

  const symbols: SymbolInfo[] = [];
  for (const match of matches) {
    const children = (child: SymbolChain) => !include_body && child.length <= match.chain.length + depth;
    const detail = { include_body, include_info: args.include_info && !include_body, children };
    symbols.push(await describeFound(snapshot, match, detail, scope));
  }
  const isUsed = found.matches.length === 0 && !substring_matching && isInCode(snapshot, scope, pattern);
  return {
    symbols,
    paths: matchPaths(snapshot, scope, pattern, args),
    suggestions: found.matches.length === 0 ? await suggest(snapshot, scope, pattern) : [],
    notes: [
      ...found.notes,
      ...(isUsed ? ["If a dependency defines it, explore follows a use of it there."] : []),
    ],
  };
};

function isInCode(snapshot: Snapshot, scope: string, pattern: NamePattern): boolean {
  const served = snapshot.project.index.servedIn(scope);
  return holdersOf(snapshot, served, pattern).length > 0;
}

/** To Serena, files and folders are symbols too. */
function matchPaths(
  { project: { files, index } }: Snapshot,
  scope: string,
  pattern: NamePattern,
  kinds: KindFilter,
): string[] {
  const matching = (paths: string[], suffix: string) =>
    paths
      .filter((file) => file.includes(pattern.name) && (suffix || file !== scope) && isWithin(scope, file))
      .filter((file) => {
        const stem = suffix ? file : file.slice(0, file.length - path.extname(file).length);
        return pattern.matches(["", ...stem.split("/")].map((name) => ({ name })));
      })
      .map((file) => file + suffix);
  return [
    ...(passesKinds("File", kinds) ? matching(index.coverage().served, "") : []),
    ...(passesKinds("Package", kinds) ? matching(files.tree.last.folders, "/") : []),
  ];
}
