import path from "node:path";
import { z } from "zod";
import type { ToolArgs } from "../../../catalogue/catalogue.js";
import type { SymbolInfo } from "../../../catalogue/results.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { describeSymbol } from "../../index/describe-symbol.js";
import { NamePattern } from "../../index/name-path.js";
import { parseAnswer, serenaSymbol } from "../../index/serena-symbols.js";
import { type KindFilter, lastOf, namePathOf, passesKinds } from "../../index/symbol-node.js";
import type { Handler, Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { isWithin } from "../../workspace/select-files.js";
import { matchSymbols, suggest } from "./match-symbols.js";

export const findSymbol: Handler<"find_symbol"> = async (project, args, call) => {
  const { name_path_pattern, substring_matching, include_body, depth = 0, max_matches = -1 } = args;
  const scope = confine(project.root, args.relative_path);
  const pattern = new NamePattern(name_path_pattern, substring_matching);
  const found = await matchSymbols(project, scope, pattern, call);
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
  if (args.include_info && !include_body && symbols.length > 0)
    await addInfo(project, symbols, scope, args, call);
  return {
    symbols,
    paths: matchPaths(project, scope, pattern, args),
    suggestions: found.matches.length === 0 ? await suggest(project, scope, pattern, call) : [],
    notes: found.notes,
  };
};

/** To Serena, files and folders are symbols too. */
function matchPaths(
  { files, index }: Project,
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

/** Hover text depends on other files, so it is never remembered. */
async function addInfo(
  project: Project,
  symbols: SymbolInfo[],
  scope: string,
  args: ToolArgs<"find_symbol">,
  call: Call,
) {
  await project.view.sync(call, { mustAnnounce: true });
  const files = [...new Set(symbols.map((symbol) => symbol.path))];
  const name = args.name_path_pattern;
  const isLiteral = symbols.some(({ namePath }) => namePath.includes("."));
  const query = {
    name_path_pattern: isLiteral ? name : name.replaceAll(".", "/"),
    substring_matching: args.substring_matching ?? false,
    exclude_kinds: [1, 4],
    include_info: true,
  };
  const infos = new Map<string, string | undefined>();
  for (const relative_path of files.length > 5 ? [scope] : files) {
    const answer = await project.session.read("find_symbol", { ...query, relative_path }, call);
    for (const symbol of parseAnswer(z.array(serenaSymbol), answer)) {
      infos.set(`${symbol.relative_path}\0${symbol.name_path}`, symbol.info);
    }
  }
  for (const symbol of symbols) symbol.info = tidyInfo(infos.get(`${symbol.path}\0${symbol.namePath}`));
}

export function tidyInfo(info: string | undefined): string | undefined {
  return info
    ?.replace(/^(```\w*|---)$/gm, "")
    .replace(/\n{2,}/g, "\n")
    .trim();
}
