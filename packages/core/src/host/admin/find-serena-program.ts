import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { findProgram, resolveLaunch } from "../../support/launch/plans.js";
import { pinnedPointer, programIn } from "../../support/launch/tool-folders.js";
import { realPath } from "../../support/paths.js";
import { stateHome } from "../../support/state.js";

/**
 * One of Serena's programs, such as `serena-hooks`: beside the Serena that would be launched, on PATH,
 * or where core installed Serena. It starts no process and installs nothing.
 */
export function findSerenaProgram(name: string): string | undefined {
  const settings = { workspace: process.cwd(), command: process.env.SERENA_BIN || "auto", args: [], env: {} };
  const [plan] = resolveLaunch(settings).plans;
  const launched = plan?.kind === "command" && plan.file ? [plan.file, realPath(plan.file)] : [];
  const pointer = pinnedPointer(stateHome());
  return [
    ...launched.map((file) => programIn(path.dirname(file), name)),
    findProgram(name, process.env),
    existsSync(pointer) ? programIn(readFileSync(pointer, "utf8"), name) : undefined,
  ].find((file) => file && existsSync(file));
}
