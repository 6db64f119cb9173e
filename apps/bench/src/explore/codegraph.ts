import path from "node:path";
import { cached, Sandbox, writeFiles } from "@serena/testing";
import { execa } from "execa";
import { type Corpus, checkOut } from "../corpora.ts";
import { onInterrupt } from "../support/interrupt.ts";

const VERSION = "1.6.1";

/** It neither reports usage, downloads anything nor leaves a daemon behind. */
const QUIET = {
  DO_NOT_TRACK: "1",
  CODEGRAPH_NO_DOWNLOAD: "1",
  CODEGRAPH_NO_DAEMON: "1",
  CODEGRAPH_NO_UPDATE_CHECK: "1",
};

/** CodeGraph's replies to some questions, on its own copy of a project. Its `explore` prints what its MCP tool gives. */
export async function askCodeGraph(corpus: Corpus, questions: readonly string[]): Promise<string[]> {
  const folder = await cached(`codegraph-${VERSION}`, async (target) => {
    writeFiles(target, { "package.json": "{}\n" });
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"];
    await execa("npm", ["install", ...flags, `@colbymchenry/codegraph@${VERSION}`], {
      cwd: target,
      env: QUIET,
    });
  });
  const program = path.join(folder, "node_modules/@colbymchenry/codegraph/npm-shim.js");
  const sandbox = new Sandbox();
  using _ = onInterrupt(() => sandbox.close());
  try {
    const cwd = checkOut(corpus, path.join(sandbox.folder, "project"));
    const run = execa({ cwd, env: { ...sandbox.env, ...QUIET }, extendEnv: false, stdin: "ignore" });
    await run(process.execPath, [program, "init"]);
    const replies: string[] = [];
    for (const question of questions)
      replies.push((await run(process.execPath, [program, "explore", question])).stdout);
    return replies;
  } finally {
    await sandbox.close();
  }
}
