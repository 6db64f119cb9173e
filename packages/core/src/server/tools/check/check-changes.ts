import type { CodeError, ErrorReport } from "../../../catalogue/results.js";
import { languageOf } from "../../../languages/index.js";
import { abortable, throwIfCancelled } from "../../../support/abort.js";
import { messageOf, SerenaError } from "../../../support/errors.js";
import type { Problem } from "../../analyzer.js";
import type { Snapshot } from "../../snapshot.js";
import { errorsIn } from "./collect-errors.js";
import { BY_MESSAGE, compareErrors, type Errors, toCodeError } from "./compare-errors.js";
import { checkable, Unchecked, withDependents } from "./reach.js";

/** The changed files and their nearest dependents get this many times `checkTimeoutMs`, as does a slow checker. */
const GRACE_FACTOR = 10;

/** The nearest files are checked first, in slices that grow, so that the deadline cuts off the farthest. */
const FIRST_SLICE = 8;

/** At most this many errors are given the import that would fix them. */
const MAX_FIXES = 5;

export interface CheckOptions {
  /** The old path of each moved file. */
  origins?: ReadonlyMap<string, string>;
  /** Without a deadline, every dependent is checked. */
  hasDeadline: boolean;
  /** Whether an error of the old state is one only because the server cannot be shown that state. */
  isArtefact?(problem: Problem): boolean;
}

/** The errors that changes add and remove, in the changed files and in their dependents. Nothing, if no code changes. */
export async function checkChanges(
  old: Snapshot,
  now: Snapshot,
  changed: readonly string[],
  { origins, hasDeadline, isArtefact = () => false }: CheckOptions,
): Promise<ErrorReport | undefined> {
  const { project, call } = old;
  const unchecked = new Unchecked();
  const groups = checkable(now, changed, unchecked);
  if (groups.size === 0 && unchecked.rows.length === 0) return undefined;

  const late = new AbortController();
  const signal = AbortSignal.any([call.signal, late.signal]);
  const [before, after] = [old, now].map((it) => it.withCall({ ...call, signal })) as [Snapshot, Snapshot];
  let timer: NodeJS.Timeout | undefined;
  const allow = (ms: number) => {
    clearTimeout(timer);
    if (hasDeadline)
      timer = setTimeout(() => late.abort(new SerenaError("timeout", "the check ran out of time")), ms);
  };
  const { checkTimeoutMs } = call.caller;

  const errors = { before: new Map() as Errors, after: new Map() as Errors };
  try {
    for (const [language, own] of groups) {
      let rest = own;
      const started = performance.now();
      const isCold = !project.lineFor(language)?.hasChecked;
      allow(checkTimeoutMs * GRACE_FACTOR);
      try {
        if (own[0] && !(await after.analyzer(own[0])).isDirect)
          throw new Error(`this ${language.name} language server cannot check changes that are not written`);
        rest = await withDependents(before, after, language, own);
        for (let round = 0; rest.length > 0; round++) {
          const size = own.length + FIRST_SLICE * 5 ** round;
          const slice = rest.slice(0, size);
          const check = (snapshot: Snapshot) => abortable(errorsIn(snapshot, slice), signal);
          // Each change of state makes a server work much out again, so a slice starts with the state that the last ended in.
          const early = round % 2 === 1 ? await check(after) : undefined;
          const earlier = await check(before);
          const later = early ?? (await check(after));
          for (const [file, problems] of earlier)
            errors.before.set(
              file,
              problems.filter((it) => !isArtefact(it)),
            );
          for (const [file, problems] of later) errors.after.set(file, problems);
          unchecked.add(
            "unreadable, larger than 4 MB, or in a language that is off",
            slice.filter((file) => !later.has(file) && after.view.exists(file)),
          );
          rest = rest.slice(size);
          // The time in which a server loads the project does not count.
          if (round === 0 && rest.length > 0 && !language.isSlowToCheck)
            allow(Math.max(0, checkTimeoutMs - (isCold ? 0 : performance.now() - started)));
        }
      } catch (error) {
        throwIfCancelled(call.signal);
        if (SerenaError.is(error, "conflict")) throw error;
        unchecked.add(messageOf(error).split(/\.?\n|\. /)[0] ?? "", rest);
      }
    }
    const { added, removed } = compareErrors(errors.before, errors.after, BY_MESSAGE, origins);
    return {
      added: await withFixes(after, added),
      removed: removed.map((problem) => toCodeError(before, problem)),
      checked: unchecked.typeChecked(now, [...errors.after.keys()]).length,
      unchecked: unchecked.rows,
    };
  } finally {
    clearTimeout(timer);
  }
}

/** Adds the import that the server offers for a name that is missing. That is a help, so a failure changes nothing. */
async function withFixes(snapshot: Snapshot, problems: readonly Problem[]): Promise<CodeError[]> {
  const missing = problems
    .filter(({ source, code }) => languageOf(source.path).missingName?.test(code ?? ""))
    .slice(0, MAX_FIXES);
  const fixes = new Map<Problem, string | undefined>();
  for (const problem of missing) {
    const ask = async () => (await snapshot.analyzer(problem.source.path)).importFor(problem);
    fixes.set(problem, await ask().catch(() => undefined));
  }
  return problems.map((problem) => ({
    ...toCodeError(snapshot, problem),
    ...(fixes.get(problem) && { fix: fixes.get(problem) }),
  }));
}
