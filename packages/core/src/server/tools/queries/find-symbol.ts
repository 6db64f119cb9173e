import path from "node:path";
import { type KindFilter, lastOf, nameOf, namePathOf, passesKinds } from "../../../languages/symbol-node.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { describeSymbol } from "../../index/describe-symbol.js";
import { NamePattern } from "../../index/name-path.js";
import type { Snapshot } from "../../snapshot.js";
import { isWithin } from "../../workspace/select-files.js";
import { withholdIgnored } from "../../workspace/withhold.js";
import type { Query } from "../handler.js";
import { infoAt } from "./declarations.js";
import { suggest } from "./match-symbols.js";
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

  const symbols = matches.map(({ source, chain }) =>
    describeSymbol(source, chain, {
      body: include_body,
      children: (child) => !include_body && child.length <= chain.length + depth,
    }),
  );
  for (const [i, { source, chain }] of args.include_info && !include_body ? matches.entries() : [])
    Object.assign(symbols[i] ?? {}, { info: await infoAt(snapshot, nameOf(source, lastOf(chain))) });
  return {
    symbols: symbols.map((symbol) => withholdIgnored(snapshot.view, scope, symbol)),
    paths: matchPaths(snapshot, scope, pattern, args),
    suggestions: found.matches.length === 0 ? await suggest(snapshot, scope, pattern) : [],
    notes: found.notes,
  };
};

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
