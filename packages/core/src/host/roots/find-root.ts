import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { messageOf, SerenaError } from "../../support/errors.js";
import { ancestors, isInside, realPath } from "../../support/paths.js";

const REPOSITORY_MARKERS = [".serena/project.yml", ".git"];

const MANIFESTS = [
  "package.json",
  "tsconfig.json",
  "deno.json",
  "pyproject.toml",
  "setup.py",
  "setup.cfg",
  "requirements.txt",
  "Cargo.toml",
  "go.mod",
  "pom.xml",
  "build.gradle",
  "build.gradle.kts",
  "composer.json",
  "Gemfile",
  "mix.exs",
  "Package.swift",
  "pubspec.yaml",
  "CMakeLists.txt",
  "Makefile",
];

/** The nearest folder at or above the real path `start` that holds a marker, searching no higher than `limits`. */
export function findMarkedFolder(start: string, markers: string[], limits: string[]): string | undefined {
  const home = realPath(homedir());
  const folders = ancestors(start).filter(
    (folder) =>
      !isTooWide(folder, home) && (limits.length === 0 || limits.some((limit) => isInside(limit, folder))),
  );
  for (const group of markers.length ? [markers] : [REPOSITORY_MARKERS, MANIFESTS]) {
    const found = folders.find((folder) => group.some((marker) => existsSync(path.join(folder, marker))));
    if (found) return found;
  }
  return undefined;
}

export function noProject(start: string, markers: string[]): SerenaError {
  const wanted = markers.length ? markers.join(", ") : ".git, .serena/project.yml or a build manifest";
  return new SerenaError(
    "no_project",
    `No project found at or above ${start}: no folder has ${wanted}. ` +
      "Work inside a project, or name its folder with --project or SERENA_PROJECT_ROOT.",
  );
}

/** The real path of a folder that the user named as the root. */
export function checkedRoot(folder: string): string {
  const root = existingPath(folder);
  if (!statSync(root).isDirectory()) {
    throw new SerenaError("no_project", `The project root ${folder} is a file. Name its folder.`);
  }
  if (isTooWide(root, realPath(homedir()))) {
    throw new SerenaError(
      "no_project",
      `${root} is too wide to be a project: it is or holds the home folder. Name one project's folder.`,
    );
  }
  return root;
}

export function existingPath(target: string): string {
  try {
    statSync(target);
    return realPath(target);
  } catch (cause) {
    const reason = existsSync(target) ? `cannot be opened (${messageOf(cause)})` : "does not exist";
    throw new SerenaError("no_project", `The project path ${target} ${reason}. Check the path.`, { cause });
  }
}

function isTooWide(folder: string, home: string): boolean {
  return isInside(folder, home) || path.dirname(folder) === folder;
}
