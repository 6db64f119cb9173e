import { messageOf, SerenaError } from "../../support/errors.js";
import { createSerena } from "../client/client.js";
import type { SerenaOptions } from "../client/options.js";
import type { Check } from "./checks.js";

/** What is known of a language before its server has run, and a file to ask it about. */
export interface LanguageCheck extends Check {
  sample?: string | undefined;
  /** Whether a working server checks all of that file. */
  isCheckable?: boolean;
}

/** Starts the project's language servers as a client would, and asks each for the diagnostics of one file. */
export async function tryLanguages(
  checks: readonly LanguageCheck[],
  options: SerenaOptions,
): Promise<Check[]> {
  const serena = createSerena(options);
  const attempt = async ({ name, status, detail, sample, isCheckable }: LanguageCheck): Promise<Check> => {
    if (!sample) return { name, status, detail };
    try {
      const { data } = await serena.call("get_diagnostics_for_file", { relative_path: sample });
      const gap = isCheckable && data.unchecked[0]?.reason;
      return gap
        ? { name, status: "warning", detail: `${detail}. ${sample} was not checked in full: ${gap}` }
        : { name, status, detail };
    } catch (error) {
      // The settings may forbid that tool. Starting the server is then all that can be tried.
      const failure = SerenaError.is(error, "denied")
        ? (await serena.warm({ fill: false })).languages.find((it) => it.name === name)?.error
        : messageOf(error);
      return failure ? { name, status: "warning", detail: failure } : { name, status, detail };
    }
  };
  const results: Check[] = [];
  try {
    await serena.warm({ fill: false });
    for (const check of checks) results.push(await attempt(check));
    return results;
  } catch (error) {
    const untried = checks.map(({ name, status, detail }) => ({ name, status, detail }));
    return [...untried, { name: "Start", status: "error", detail: messageOf(error) }];
  } finally {
    await serena.close({ release: true });
  }
}
