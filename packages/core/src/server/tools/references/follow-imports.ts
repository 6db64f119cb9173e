import { isBuiltin } from "node:module";
import path from "node:path";
import { z } from "zod";
import { isPython } from "../../../languages/file-types.js";
import { groupBy } from "../../../support/group-by.js";
import { isWithin } from "../../workspace/select-files.js";
import { kindredFiles } from "./gather.js";
import type { Occurrence } from "./occurrence.js";
import type { Survey, Verdict } from "./survey.js";

const { posix } = path;

/**
 * Decides by their paths the imports that the language server could not follow, such as those of a workspace
 * package that is not installed or not built. One that may lead to the target and cannot be proved to is `unchecked`.
 */
export function followImports(survey: Survey): void {
  let pending = survey.occurrences.filter(
    (o) => o.from && survey.verdictOn(o) === "unknown" && !survey.target.isMember,
  );
  if (pending.length === 0) return;
  const files = kindredFiles(survey.project, survey.target.definition.source.path);
  const follow = isPython(survey.target.definition.source.path)
    ? pythonFollower(survey, files)
    : scriptFollower(survey, files);
  // One import may lead to a file whose own import is decided later.
  for (let before = Infinity; pending.length < before; ) {
    before = pending.length;
    for (const occurrence of pending) survey.settle(occurrence, follow(occurrence, occurrence.from ?? ""));
    pending = pending.filter((o) => survey.verdictOn(o) === "unchecked");
  }
}

type Follower = (occurrence: Occurrence, from: string) => Verdict;

/** What the name stands for at the top level of these files; `undefined` if none of them has it. */
function offeredBy(survey: Survey, files: readonly string[], asker: Occurrence): Verdict | undefined {
  const offers = files
    .flatMap((file) => survey.inFile(file))
    .filter((o) => o !== asker && o.name === asker.name)
    .filter((o) => o.isExported || (isPython(o.source.path) && o.declares && o.reach === "module"));
  if (offers.length === 0) return undefined;
  if (offers.every((o) => survey.isUse(o))) return "use";
  const isForeign = (o: Occurrence) => !survey.isUse(o) && (!o.from || survey.verdictOn(o) === "other");
  return offers.every(isForeign) ? "other" : "unchecked";
}

function pythonFollower(survey: Survey, files: readonly string[]): Follower {
  const all = new Set(files);
  const modules = files.map((file) => ({ file, name: `/${file.replace(/(\/__init__)?\.pyi?$/, "")}` }));
  return (occurrence, from) => {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const tail = from.slice(dots).replaceAll(".", "/");
    const relative = posix.join("/", occurrence.source.path, "../".repeat(dots), tail).replace(/\/$/, "");
    const isRoot = (name: string) => !all.has(`${name.slice(1, -tail.length)}__init__.py`);
    const found = modules
      .filter(({ name }) => (dots ? name === relative : name.endsWith(`/${tail}`) && isRoot(name)))
      .map(({ file }) => file);
    const passesAllOn = found.some((file) =>
      /\bimport\s+\*/.test(survey.project.files.tryRead(file)?.text ?? ""),
    );
    const isModule = found.some((file) => all.has(posix.join(file, `../${occurrence.name}.py`)));
    const offered = offeredBy(survey, found, occurrence);
    if (offered) return offered;
    return passesAllOn && !isModule ? "unchecked" : occurrence.isImport || found.length ? "other" : "unknown";
  };
}

const names = z.record(z.string(), z.unknown()).optional();
const manifest = z.object({
  name: z.string().optional(),
  dependencies: names,
  devDependencies: names,
  peerDependencies: names,
});

function scriptFollower(survey: Survey, files: readonly string[]): Follower {
  const { sources, files: listed } = survey.project.files.tree.last;
  const packages = listed
    .filter((file) => posix.basename(file) === "package.json")
    .flatMap((file) => {
      try {
        return {
          ...manifest.parse(JSON.parse(survey.project.files.read(file).text)),
          folder: file.slice(0, -13),
        };
      } catch {
        return [];
      }
    });
  const stem = (file: string) =>
    file.replace(/(\.d)?\.[cm]?[jt]sx?$/, "").replace(/(^|\/)index$|\/$/, "") || ".";
  const targetPath = stem(survey.target.definition.source.path).split("/");
  const byStem = groupBy(files, stem);
  /** The files that a relative import leads to, and those that they hand on with `export *`. */
  const reachedBy = (importer: string, from: string, found = new Set<string>()): Set<string> => {
    const wanted = stem(posix.join(importer, "..", from));
    for (const file of (byStem.get(wanted) ?? []).filter((other) => !found.has(other))) {
      found.add(file);
      const stars = survey.project.files.read(file).text.matchAll(/^export \* from ["'](\.[^"']*)/gm);
      for (const [, next = ""] of stars) reachedBy(file, next, found);
    }
    return found;
  };

  return (occurrence, from) => {
    if (/\.(json|s?css|svg|wasm|node)$/.test(from)) return "other";
    if (from.startsWith("."))
      return offeredBy(survey, [...reachedBy(occurrence.source.path, from)], occurrence) ?? "unchecked";
    const name = /^(@[^/]+\/)?[^/]+/.exec(from)?.[0] ?? from;
    const own = packages.find((item) => item.name === name);
    if (own) {
      const nested = packages.filter(({ folder }) => folder !== own.folder && isWithin(own.folder, folder));
      const inPackage = files.filter(
        (file) =>
          sources.has(file) &&
          isWithin(own.folder, file) &&
          !nested.some(({ folder }) => isWithin(folder, file)),
      );
      return offeredBy(survey, inPackage, occurrence) ?? "unchecked";
    }
    const isDependency = packages.some(
      (p) => name in { ...p.dependencies, ...p.devDependencies, ...p.peerDependencies },
    );
    if (isDependency || isBuiltin(from)) return "other";
    const mayBeAlias =
      /^(@\/|[~#$])/.test(from) ||
      from.split("/").some((part) => targetPath.includes(part.replace(/^@/, "")));
    return mayBeAlias ? "unchecked" : "other";
  };
}
