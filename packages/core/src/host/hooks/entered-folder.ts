import { resolveUserPath } from "../../support/paths.js";
import { invocations, operandIndexes } from "./invocations.js";

/** Where the `cd`s of a Bash command lead from `start`. Undefined if it has none. Variables stay unexpanded. */
export function enteredFolder(command: string, start: string): string | undefined {
  let folder: string | undefined;
  let previous = start;
  for (const { program, args } of invocations(command)) {
    if (!["cd", "pushd", "popd"].includes(program)) continue;
    const goesBack = program === "popd" || args[0] === "-";
    const target = goesBack ? previous : (args[operandIndexes(args, "")[0] ?? -1] ?? "~");
    previous = folder ?? start;
    folder = resolveUserPath(previous, target);
  }
  return folder;
}
