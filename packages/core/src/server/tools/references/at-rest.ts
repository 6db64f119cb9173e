import { SerenaError } from "../../../support/errors.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { changedBetween } from "../../workspace/stamp.js";
import type { Match } from "../queries/match-symbols.js";
import { wordOffsets } from "./find-occurrences.js";
import { type Started, startSurvey } from "./start-survey.js";
import type { Survey } from "./survey.js";

type Matches = [Match, ...Match[]];

/** With a `shortcut` that gives a survey, Serena is not asked for references. */
export type StartSurvey = (
  matches: Matches,
  shortcut?: (project: Project, matches: Matches, call: Call) => Promise<Started | undefined>,
) => Promise<Started>;

const ATTEMPTS = 4;

/**
 * Runs an analysis of a symbol's uses, and again if a file that bears on it changed meanwhile. The writer guards
 * only the files that it changes, and a use that is added to another one would be missed.
 * @param newName A name that matters as much as the symbol's own.
 */
export async function atRest<T>(
  project: Project,
  call: Call,
  analyse: (start: StartSurvey) => Promise<T>,
  newName?: string,
): Promise<T> {
  const { files } = project;
  const stamps = () => {
    const { sources, ignoredSources } = files.tree.current();
    return new Map([...sources.keys(), ...ignoredSources.keys()].map((file) => [file, files.stamp(file)]));
  };
  for (let attempt = 1; ; attempt++) {
    const before = stamps();
    const surveys: Survey[] = [];
    const start: StartSurvey = async (matches, shortcut) => {
      const started =
        (await shortcut?.(project, matches, call)) ?? (await startSurvey(project, matches, call));
      surveys.push(started.survey);
      return started;
    };
    const [outcome] = await Promise.allSettled([analyse(start)]);
    const changed = changedBetween(before, stamps()).find((file) =>
      surveys.every((survey) => bearsOn(survey, file, newName)),
    );
    if (outcome.status === "rejected" && (!changed || call.signal.aborted)) throw outcome.reason;
    if (outcome.status === "fulfilled" && !changed) return outcome.value;
    if (attempt < ATTEMPTS) continue;
    // Before there is a survey, any change counts, and a plain failure must not be blamed on it.
    if (outcome.status === "rejected" && surveys.length === 0) throw outcome.reason;
    throw new SerenaError(
      "conflict",
      `${changed} keeps changing while uses are checked. Try again when it is at rest.`,
    );
  }
}

/** Whether a file held one of the symbol's names when it was surveyed, or holds one now. */
function bearsOn(survey: Survey, file: string, newName: string | undefined): boolean {
  if (
    survey.inFile(file).length > 0 ||
    [...survey.listed.values()].some(({ source }) => source.path === file)
  )
    return true;
  const names = new Set([
    survey.target.name,
    ...survey.occurrences.map(({ name }) => name),
    ...(newName ? [newName] : []),
  ]);
  const source = survey.project.files.tryRead(file);
  return !!source && [...names].some((name) => wordOffsets(source, name).length > 0);
}
