import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { withDeadline } from "../../support/abort.js";
import { SerenaError } from "../../support/errors.js";
import { sharedEnvironment } from "../../support/launch/environment.js";
import { findProgram } from "../../support/launch/plans.js";
import { kill } from "../../support/process-id.js";
import { onLines } from "../../support/protocol/framing.js";
import type { ServerSpec } from "../../support/protocol/messages.js";
import { stateFolder } from "../../support/state.js";

/**
 * Starts its arguments on its own streams, prints the new process's id and exits. The server is then no descendant
 * of the host. A group of its own is not enough: at its exit, opencode ends every descendant of an MCP server.
 */
const LAUNCHER = `
const options = { stdio: "inherit", detached: true, windowsHide: true };
const server = require("node:child_process").spawn(process.execPath, process.argv.slice(1), options);
server.unref();
require("node:fs").writeSync(1, server.pid + "\\n");`;

/**
 * Starts a candidate server. Candidates settle among themselves which one serves the key.
 * Resolves to false where no socket can be made.
 */
export async function startServer(spec: ServerSpec, script: string): Promise<boolean> {
  // A host that Bun has compiled cannot run a script.
  const node = (process.versions.bun && findProgram("node", process.env)) || process.execPath;
  // A small young generation: the server is long-lived and should not hold memory that it once touched.
  const launcher = spawn(node, ["-e", LAUNCHER, "--", "--max-semi-space-size=4", script, "serve"], {
    cwd: stateFolder(spec.home),
    // The last variable matters where the host is an Electron program, whose `execPath` is not Node.
    env: { ...sharedEnvironment(), ELECTRON_RUN_AS_NODE: "1" },
    detached: true,
    windowsHide: true,
  });
  launcher.unref();
  launcher.stdin.on("error", () => {}).end(JSON.stringify(spec));
  const errors = text(launcher.stderr).catch(() => "");
  let pid = launcher.pid;
  const verdict = new Promise<string>((resolve, reject) => {
    onLines(launcher.stdout, (line) => {
      if (/^\d+$/.test(line)) pid = Number(line);
      else resolve(line);
    });
    launcher.once("error", () => resolve("no-socket"));
    // The streams close when the server has ended too. One that was killed leaves no words, and is tried again.
    launcher.once("close", async () => {
      const evidence = (await errors).trim().slice(-2000);
      if (!evidence) return resolve("killed");
      reject(new SerenaError("launch_failed", `The project server ${script} exited.\n${evidence}`));
    });
  });
  try {
    const late = "The project server did not start within 60 s.";
    return (await withDeadline(verdict, 60_000, late)) !== "no-socket";
  } catch (error) {
    if (pid && SerenaError.is(error, "timeout")) kill(pid);
    throw error;
  } finally {
    launcher.stdout.destroy();
    launcher.stderr.destroy();
  }
}
