import { existsSync } from "node:fs";
import path from "node:path";
import { isPython } from "../../../languages/file-types.js";
import { ancestors, isInside } from "../../../support/paths.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import type { Match } from "../queries/match-symbols.js";
import { findOccurrences } from "../references/find-occurrences.js";
import { followImports } from "../references/follow-imports.js";
import type { Occurrence } from "../references/occurrence.js";
import { type Started, searchFor } from "../references/start-survey.js";
import { isScriptModule, mayName, nameOf, toTarget } from "../references/target.js";

const CONFIG = /(^|\/)[jt]sconfig[^/]*\.json$/;

/**
 * The survey of a symbol, if scopes and the paths of imports account for every occurrence of its name.
 * Serena's list of references opens each file that it names, and costs as much as three of its renames.
 */
export async function settleByPaths(
  project: Project,
  matches: [Match, ...Match[]],
  call: Call,
): Promise<Started | undefined> {
  const [first] = matches;
  const inPython = isPython(first.source.path);
  if (!inPython && !isScriptModule(first.source)) return undefined;
  const { isMember, isPrivate, definition } = toTarget(
    first,
    await findOccurrences(first.source, nameOf(first)),
  );
  const isPlain = isMember
    ? definition.owner !== undefined
    : definition.role === "variable" && definition.reach !== "namespace";
  if (!isPlain) return undefined;
  project.files.tree.current();
  if (!isPrivate && !inPython && mayReachOutside(project)) return undefined;

  const started = await searchFor(project, matches, call);
  const { survey } = started;
  for (const occurrence of survey.occurrences) {
    const hasPath = inPython ? occurrence.from : occurrence.from?.startsWith(".");
    if (hasPath && survey.isOpen(occurrence)) survey.settle(occurrence, "unknown");
  }
  followImports(survey);
  const isLocal = (o: Occurrence) => o.role === "variable" && /^(local|parameter)$/.test(o.reach ?? "");
  const isSettled = (o: Occurrence) =>
    survey.isUse(o) ||
    o.role === "text" ||
    isLocal(o) ||
    (!isMember && (o.isLink || !mayName(survey.target, o)) && !o.reach);
  return survey.occurrences.every(isSettled) ? started : undefined;
}

/** Only the language server knows the files that a configuration takes in from outside the root. */
function mayReachOutside({ root, files }: Project): boolean {
  const names = ["tsconfig.json", "jsconfig.json"];
  const hasOuterConfig = ancestors(root)
    .slice(1)
    .some((folder) => names.some((name) => existsSync(path.join(folder, name))));
  return (
    hasOuterConfig ||
    files.tree.last.files
      .filter((file) => CONFIG.test(file))
      .some((file) =>
        [...(files.tryRead(file)?.text ?? "").matchAll(/"((?:\.\.|\/|\.\/\.\.|[A-Z]:)[^"]*)"/g)].some(
          ([, named = ""]) => !isInside(root, path.resolve(root, file, "..", named)),
        ),
      )
  );
}
