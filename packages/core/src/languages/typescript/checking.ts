import path from "node:path";
import { foldersAbove } from "../../support/paths.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Span } from "../../support/text/splice.js";
import type { ProjectFacts } from "../language.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { readConfigs } from "./configs.js";

/** The body of a function that declares its return type. */
export function sealedBody(start: SyntaxNode): Span | undefined {
  let sealed: Span | undefined;
  for (let node: SyntaxNode | null = start; node; node = node.parent) {
    if (node.type === "statement_block" && node.parent?.childForFieldName("return_type"))
      sealed = { start: node.startIndex + 1, end: node.endIndex };
  }
  return sealed;
}

const configs = new WeakMap<ProjectFacts, ReturnType<typeof readConfigs>>();

export function whyUntyped({ path: file, text }: SourceText, project: ProjectFacts): string | undefined {
  const pragma = /^\s*\/[/*]+\s*@ts-(no)?check\b/m.exec(text.slice(0, 4000));
  if (pragma || !/\.[cm]?jsx?$/.test(file))
    return pragma?.[1] ? "only its syntax, as it has @ts-nocheck" : undefined;
  const all = configs.get(project) ?? readConfigs(project);
  configs.set(project, all);
  const [nearest] = foldersAbove(file).flatMap((folder) =>
    ["tsconfig.json", "jsconfig.json"].flatMap((name) => all.get(path.posix.join(folder, name)) ?? []),
  );
  return nearest?.config.compilerOptions?.checkJs
    ? undefined
    : "only its syntax, as it is JavaScript without checkJs";
}
