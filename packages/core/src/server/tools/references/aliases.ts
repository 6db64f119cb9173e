import path from "node:path";
import { isPython } from "../../../languages/file-types.js";
import { SerenaError } from "../../../support/errors.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { filesHolding } from "../../workspace/ripgrep.js";
import type { Match } from "../queries/match-symbols.js";
import { type Budget, confirmOpen } from "./confirm.js";
import { findOccurrences } from "./find-occurrences.js";
import { gather, kindredFiles } from "./gather.js";
import { isCode, type Occurrence } from "./occurrence.js";
import { askDefinition } from "./server-answers.js";
import type { Survey } from "./survey.js";

/** Adds the uses under the names that imports and exports give the symbol. Pyright lists only the import. */
export async function followAliases(survey: Survey, budget: Budget): Promise<void> {
  const { project, call, target } = survey;
  const followed = new Set<Occurrence>();
  const read = new Set<string>();
  const load = async (name: string, files: string[]) => {
    const unread = files.filter((file) => !read.has(`${name}\0${file}`));
    for (const file of unread) read.add(`${name}\0${file}`);
    const found = await gather(project, name, unread, call);
    survey.add(found);
    // Under another name, only an import can bring the symbol into a file.
    for (const occurrence of found) {
      if (!occurrence.from || !isCode(occurrence)) survey.settle(occurrence, "other");
    }
  };

  for (;;) {
    const fresh = survey.occurrences.filter(
      (o) => o.alias && o.alias.name !== target.name && !followed.has(o) && survey.isUse(o),
    );
    if (fresh.length === 0) return;
    for (const name of new Set(fresh.map((o) => o.alias?.name ?? ""))) {
      const givers = fresh.filter((o) => o.alias?.name === name);
      await load(name, [...new Set(givers.map((o) => o.source.path))]);
      for (const giver of givers) {
        followed.add(giver);
        const given = survey.inFile(giver.source.path).find(({ start }) => start === giver.alias?.start);
        if (given) survey.settle(given, "use");
      }
      const offering = survey.occurrences.filter(
        (o) =>
          o.name === name &&
          survey.isUse(o) &&
          (o.isExported || (isPython(o.source.path) && o.reach === "module")),
      );
      if (offering.length > 0) await load(name, await importersOf(survey, name, offering));
    }
    await confirmOpen(survey, budget);
  }
}

/** A short alias such as `_` stands in most files, so only those count that also name a module that offers it. */
async function importersOf(
  { project, call, target }: Survey,
  name: string,
  offering: Occurrence[],
): Promise<string[]> {
  const files = await filesHolding(
    project.root,
    name,
    kindredFiles(project, target.definition.source.path),
    call.signal,
  );
  if (name.length > 3) return files;
  const modules = new Set(offering.map(({ source }) => moduleNameOf(source.path)));
  const importing = new RegExp(
    `\\b(${[...modules].map((module) => module.replace(/\W/g, ".")).join("|")})\\b`,
  );
  return files.filter((file) => importing.test(project.files.read(file).text));
}

/** The last part of the path by which a file is imported. */
export function moduleNameOf(file: string): string {
  return path.posix.basename(file.replace(/(\/(__init__|index))?(\.d)?\.\w+$/, ""));
}

/** The symbol that a file imports under `name`. An import is no symbol of its own to a language server. */
export async function importedAs(
  project: Project,
  file: string,
  name: string,
  call: Call,
): Promise<Match | undefined> {
  if (!project.files.tree.languageOf(file) || !project.files.stamp(file)) return undefined;
  const source = project.files.read(file);
  const imported = (await findOccurrences(source, name)).find((o) => o.isImport && !o.alias);
  if (!imported) return undefined;
  await project.view.sync(call);
  const answer = await askDefinition(project, source, imported.start, call);
  if (answer && "chain" in answer && answer.source.path !== file) return answer;
  throw new SerenaError(
    "not_found",
    `${file}:${imported.line} imports ${name} from outside the project, or from a module that was not found. Use search_for_pattern.`,
  );
}
