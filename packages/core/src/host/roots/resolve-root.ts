import { existsSync } from "node:fs";
import path from "node:path";
import { SerenaError } from "../../support/errors.js";
import { isInside, realPath, resolveUserPath } from "../../support/paths.js";
import { worktreesOf } from "../../support/worktrees.js";
import { checkedRoot, existingPath, findMarkedFolder, noProject } from "./find-root.js";
import { registeredProject } from "./registered-project.js";

export interface RootRules {
  workspace: string;
  root?: string | undefined;
  projectMarkers: string[];
  allowedRoots: string[];
  allowWorktrees?: boolean | undefined;
}

/** The real root of the project that holds `target`, or of the host's own project, if the rules allow it. */
export function resolveRoot(rules: RootRules, target?: string): string {
  const configured = rules.allowedRoots.map((folder) => realPath(resolveUserPath(rules.workspace, folder)));
  const explicit = rules.root ? checkedRoot(pathOf(rules, rules.root)) : undefined;
  if (target === undefined && configured.length === 0) return explicit ?? ownProject(rules);

  const allowed = configured.length ? configured : [explicit ?? ownProject(rules)];
  const named = target === undefined ? (explicit ?? rules.workspace) : pathOf(rules, target);
  const start = realPath(named);
  if (
    !allowed.some((folder) => isInside(folder, start)) &&
    (rules.allowWorktrees ?? configured.length === 0)
  ) {
    allowed.push(...allowed.flatMap(worktreesOf));
  }
  if (!allowed.some((folder) => isInside(folder, start))) {
    throw new SerenaError(
      "outside_roots",
      `${start} is outside the allowed roots (${[...new Set(allowed)].join(path.delimiter)}). ` +
        "Work inside them, or add it to allowedRoots (--allowed-root).",
    );
  }
  existingPath(start);
  if (start === explicit) return explicit;
  const inExplicit =
    explicit && isInside(explicit, start) && allowed.some((folder) => isInside(folder, explicit));
  const root = inExplicit
    ? (findMarkedFolder(start, [".git"], [explicit]) ?? explicit)
    : findMarkedFolder(start, rules.projectMarkers, allowed);
  if (!root) throw noProject(start, rules.projectMarkers);
  return root;
}

/** As in Serena, a project can also go by the name under which the user has registered it. */
function pathOf({ workspace }: RootRules, named: string): string {
  const asPath = resolveUserPath(workspace, named);
  return existsSync(asPath) ? asPath : (registeredProject(named) ?? asPath);
}

function ownProject({ workspace, projectMarkers }: RootRules): string {
  const start = existingPath(workspace);
  const root = findMarkedFolder(start, projectMarkers, []);
  if (!root) throw noProject(start, projectMarkers);
  return root;
}
