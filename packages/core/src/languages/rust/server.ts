import path from "node:path";
import { messageOf } from "../../support/errors.js";
import { runProgram } from "../../support/launch/installer.js";
import { findProgram } from "../../support/launch/plans.js";
import { tapped } from "../install.js";
import type { Preparation, ServerDefinition } from "../language.js";
import type { Driver } from "../line.js";
import { answers } from "./answers.js";
import { cargoCheck } from "./cargo.js";

export const rustAnalyzer: ServerDefinition = {
  prepare: (preparation) => tapped(preparation, async () => [await findServer(preparation)]),
  async launch({ project, env, cache }) {
    const folder = cache();
    return {
      env: { CARGO_TARGET_DIR: path.join(folder, "rust-analyzer") },
      drive: awaitingQuiescence,
      compile: cargoCheck(project.root, path.join(folder, "cargo"), env),
    };
  },
  // Its own run of cargo reads only the disk.
  initializationOptions: { checkOnSave: false },
  // It reads a changed file on another thread, and meanwhile answers from the old text. So it is shown the text.
  reload: async () => {},
  answers,
};

/** The one on PATH. That may be rustup's stand-in, which fails until the component is added, as Serena would do. */
async function findServer(preparation: Preparation): Promise<string> {
  const { env, report } = preparation;
  const [program, rustup] = [findProgram("rust-analyzer", env), findProgram("rustup", env)];
  const failure = (file: string) => runProgram(file, ["--version"], preparation).then(() => "", messageOf);
  const problem = program ? await failure(program) : "rust-analyzer is not on PATH";
  if (program && !problem) return program;
  if (!rustup) throw new Error(problem);
  report("Installing rust-analyzer (only once)");
  await runProgram(rustup, ["component", "add", "rust-analyzer", "rust-src"], preparation);
  return program ?? (await runProgram(rustup, ["which", "rust-analyzer"], preparation)).trim();
}

/** While it loads the workspace, rust-analyzer answers "none". It announces when it has finished. */
function awaitingQuiescence(): Driver {
  let finish: (() => void) | undefined;
  const begin = () =>
    new Promise<void>((resolve) => {
      finish = resolve;
    });
  let loaded = begin();
  return {
    onNotification(method, params) {
      if (method !== "experimental/serverStatus") return;
      if (!(params as { quiescent: boolean }).quiescent) loaded = finish ? loaded : begin();
      else {
        finish?.();
        finish = undefined;
      }
    },
    request:
      (send) =>
      async <Result>(method: string, params: object) => {
        // An outline needs only the file's own text.
        if (method === "textDocument/documentSymbol") return send<Result>(method, params);
        for (;;) {
          const awaited = loaded;
          await awaited;
          const result = await send<Result>(method, params);
          if (loaded === awaited) return result;
        }
      },
  };
}
