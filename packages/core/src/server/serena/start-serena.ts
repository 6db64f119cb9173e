import path from "node:path";
import { languageOfServer, serenaNameOf } from "../../languages/index.js";
import { abortable, throwIfCancelled, withDeadline } from "../../support/abort.js";
import { messageOf, SerenaError, stateDiskFull } from "../../support/errors.js";
import { INSTALL_DEADLINE_MS, type InstallContext, runProgram } from "../../support/launch/installer.js";
import { findProgram, type LaunchPlan } from "../../support/launch/plans.js";
import { UPGRADE_COMMAND, versionProblem } from "../../support/launch/tool-folders.js";
import { MARK_VARIABLE } from "../../support/process-table.js";
import type { ServerSpec } from "../../support/protocol/messages.js";
import { requireSpace, stateFolder } from "../../support/state.js";
import type { ServerHost } from "../lsp/language-server.js";
import { Taps } from "../lsp/taps.js";
import { describePlan, type Program, preparePlan } from "./prepare-plan.js";
import { Run } from "./run.js";
import { type Setup, writeSerenaHome } from "./serena-home.js";
import { SerenaProcess } from "./serena-process.js";
import { warmUp } from "./warm-up.js";

const REQUIRED_TOOLS = [
  "find_symbol",
  "find_referencing_symbols",
  "find_implementations",
  "find_declaration",
  "get_diagnostics_for_file",
];

export interface StartOptions {
  spec: ServerSpec;
  script: string;
  setup: Setup;
  handshakeMs: number;
  signal: AbortSignal;
  report(message: string): void;
  host: ServerHost;
  /** Gives the watchdog the process while it starts. */
  onSpawn(serena: SerenaProcess): void;
}

export interface Started {
  serena: SerenaProcess;
  version: string;
  plan: LaunchPlan;
  /** The language servers that could not start, with the reason. Serena runs without them. */
  failures: Map<string, string>;
}

/** Tries each plan in turn. `connection_lost` means that Serena died without a word, which may not recur. */
export async function startSerena(plans: LaunchPlan[], options: StartOptions): Promise<Started> {
  const tried: string[] = [];
  requireSpace(options.spec.home);
  for (const plan of plans) {
    try {
      return await startPlan(plan, options, new Map());
    } catch (error) {
      throwIfCancelled(options.signal);
      throwIfFull(error, options);
      if (SerenaError.is(error, "connection_lost") || SerenaError.is(error, "not_ready")) throw error;
      tried.push(`- ${describePlan(plan)}: ${messageOf(error).replaceAll("\n", "\n    ")}`);
    }
  }
  throw new SerenaError(
    "launch_failed",
    `Serena could not be started. Tried:\n${tried.join("\n")}\n` +
      `Install it (${UPGRADE_COMMAND}), or set SERENA_BIN or the command setting to a working one. ` +
      "`serena-kit doctor` shows what is missing.",
  );
}

async function startPlan(
  plan: LaunchPlan,
  options: StartOptions,
  failures: Map<string, string>,
  retries = 2,
): Promise<Started> {
  const { spec, setup, signal, report } = options;
  const run = new Run(spec.home, options.script);
  const env = { ...options.host.files.env, [MARK_VARIABLE]: run.mark, ELECTRON_RUN_AS_NODE: "1" };
  const context = { home: stateFolder(spec.home), env, signal, report };
  const taps = new Taps(run.folder, options.host);
  let serena: SerenaProcess | undefined;
  try {
    const program = await preparePlan(plan, context);
    const serverSettings: Record<string, unknown> = {};
    await taps.listen(spec.home, run.mark);
    for (const server of setup.servers.filter((name) => !failures.has(name))) {
      try {
        const { isTrusted, serverSettings: given } = setup.settings;
        const own = given[server] ?? {};
        const definition = languageOfServer(server)?.servers?.[server];
        const preparation = {
          ...context,
          serena: program.file,
          own,
          project: options.host.files.facts,
          folder: run.folder,
          isTrusted,
          tap: taps.tapFor(server, env),
        };
        serverSettings[serenaNameOf(server)] = (await definition?.prepare(preparation)) ?? own;
      } catch (error) {
        throwIfCancelled(signal);
        throwIfFull(error, options);
        failures.set(server, messageOf(error));
      }
    }
    const servers = Object.keys(serverSettings);
    await writeSerenaHome(run.folder, spec, { ...setup, servers }, serverSettings);

    report("Starting Serena");
    serena = new SerenaProcess(commandFor(program, spec, run, taps.inPath(env)), run, taps, options.host);
    options.onSpawn(serena);
    // Whatever fails here fails again for the call that needs it.
    options.host.files.preload(signal).catch(() => {});
    await handshake(serena, program, options, context);

    report(`Starting language servers: ${servers.join(", ")}`);
    const failed = await warmUp(serena, servers, signal);
    if (failed.size > 0) {
      // Serena 2.1 gives up all languages when one fails.
      await serena.kill();
      for (const { reason } of failed.values()) throwIfFull(reason, options);
      // One that died on its way up may come up the next time. One that is not installed will not.
      const lasting = [...failed].filter(([, { hasDied }]) => !hasDied || retries === 0);
      const ownName = (name: string) =>
        setup.servers.find((server) => !failures.has(server) && serenaNameOf(server) === name) ?? name;
      const reasons = lasting.map(([server, { reason }]) => [ownName(server), reason] as const);
      return await startPlan(plan, options, new Map([...failures, ...reasons]), Math.max(retries - 1, 0));
    }
    await serena.findVitalProcesses();
    return { serena, plan, failures, version: program.version ?? serena.announcedVersion ?? "unknown" };
  } catch (error) {
    taps.close();
    await (serena ? serena.kill() : run.end());
    throw error;
  }
}

/** A failed installer cleans up, so the disk may no longer be full. Its message is checked too. */
function throwIfFull(error: unknown, { spec }: StartOptions): void {
  if (SerenaError.is(error, "write_failed")) throw error;
  if (/No space left on device|quota exceeded/i.test(messageOf(error))) throw stateDiskFull(error, spec.home);
  requireSpace(spec.home);
}

function commandFor(program: Program, { root, launch }: ServerSpec, run: Run, env: Record<string, string>) {
  const ours = ["--project", root, "--context", "agent", "--transport", "stdio"];
  return {
    file: program.file,
    args: [...program.prefix, "start-mcp-server", ...launch.flags, ...ours],
    cwd: launch.cwd ?? root,
    env: {
      ...(program.uvx && !findProgram("uvx", env) && { UVX: program.uvx }),
      CARGO_TARGET_DIR: path.join(run.folder, "target"),
      ...env,
      SERENA_HOME: run.plainFolder(),
      SERENA_USAGE_REPORTING: "false",
    },
  };
}

async function handshake(
  serena: SerenaProcess,
  program: Program,
  options: StartOptions,
  context: InstallContext,
) {
  // A launcher such as uvx may have to install Serena first.
  const ms = /^(uvx?|pipx)$/.test(path.parse(program.file).name) ? INSTALL_DEADLINE_MS : options.handshakeMs;
  try {
    const late = `no handshake within ${ms / 1000} s. Raise startupTimeoutMs on a slow machine`;
    await withDeadline(abortable(serena.connect(), options.signal), ms, late);
    // Serena 1.x announces the version of its MCP library, which is a 1.x too.
    const tooOld = program.version
      ? undefined
      : versionProblem(serena.announcedVersion?.replace(/^1\..*/, "1.x"));
    if (tooOld) throw new Error(tooOld);
    const missing = REQUIRED_TOOLS.filter((tool) => !serena.tools.includes(tool));
    if (missing.length) throw new Error(`it lacks ${missing.join(", ")}, so it is not Serena 2.1 or newer`);
  } catch (error) {
    throwIfCancelled(options.signal);
    if (SerenaError.is(error, "connection_lost") && !serena.lastWords && program.version) throw error;
    const quickly = { ...context, signal: AbortSignal.any([context.signal, AbortSignal.timeout(10_000)]) };
    const said =
      program.version || SerenaError.is(error, "timeout")
        ? ""
        : await runProgram(program.file, [...program.prefix, "--version"], quickly).catch(() => "");
    const tooOld = versionProblem(/^Serena\D*(\d+\.\d+[\d.]*)/im.exec(said)?.[1]);
    throw new Error(tooOld ?? `${messageOf(error)}\n${serena.lastWords}`.trim());
  }
}
