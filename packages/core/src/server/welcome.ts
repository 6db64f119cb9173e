import { isDeepStrictEqual } from "node:util";
import { languageFor } from "../languages/index.js";
import type { Variables } from "../languages/language.js";
import { digest } from "../support/hash.js";
import { mergedEnvironment, withSafePaths } from "../support/launch/environment.js";
import { findProgram } from "../support/launch/plans.js";
import type { Project } from "./project.js";
import { userGitFiles } from "./workspace/ignore-files.js";
import type { ProjectFiles } from "./workspace/project-files.js";

/**
 * Makes what a client sees independent of who came first. If its variables would change answers in this project, it
 * needs a server of its own, and this gives a name for the difference. Otherwise the server takes on what it lacked,
 * such as a proxy or a folder with `npm`, and tries again what has failed.
 */
export function welcome(
  { spec, files, languages, session }: Project,
  variables: Variables,
): string | undefined {
  if (isDeepStrictEqual(variables, spec.variables)) return undefined;
  const theirs = choicesOf(files, variables);
  if (theirs !== choicesOf(files, spec.variables)) return theirs;
  const merged = mergedEnvironment(files.variables, variables);
  if (isDeepStrictEqual(merged, files.variables)) return undefined;
  files.variables = merged;
  languages.forgetFailures();
  session.forgetFailures();
  return undefined;
}

function choicesOf(files: ProjectFiles, variables: Variables): string {
  const git = [!!findProgram("git", withSafePaths(variables, files.root)), userGitFiles(variables)];
  try {
    const types = [...new Set(files.tree.current().sources.values())];
    const choices = types.map((type) => languageFor(type).environment(files.facts, variables).choices);
    return digest(JSON.stringify([git, choices]));
  } catch {
    // The project's settings are broken, which each call will say.
    return digest(JSON.stringify([git, variables]));
  }
}
