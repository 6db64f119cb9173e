import path from "node:path";
import * as z from "zod";
import { SerenaError } from "../../support/errors.js";
import { userArguments } from "../../support/launch/plans.js";
import type { LifecycleEvent } from "../../support/protocol/messages.js";
import { stateHome, userSerenaHome } from "../../support/state.js";
import { validate } from "../../support/validate.js";
import { readProfile } from "../policy/profiles.js";

const names = z.array(z.string().min(1)).default([]);
/** The longest delay that a timer can hold. */
const milliseconds = z
  .int()
  .min(1000)
  .max(2 ** 31 - 1);

/** The settings that belong to one client: where it works and what it may do. */
export const scopeSchema = z.object({
  workspace: z
    .string()
    .min(1)
    .optional()
    .describe("The folder in which the host works. Default: the working folder."),
  root: z
    .string()
    .min(1)
    .optional()
    .describe("The project's root. Default: `SERENA_PROJECT_ROOT`, else found from the workspace."),
  projectMarkers: names.describe(
    "Files that mark a root; the nearest wins. Empty: `.git` or `.serena/project.yml`, else a build manifest.",
  ),
  allowedRoots: names.describe("Folders whose projects may be used. Empty: the host's own project."),
  allowWorktrees: z
    .boolean()
    .optional()
    .describe("Also allow the git worktrees of allowed roots. Default: only when `allowedRoots` is empty."),
  readOnly: z.boolean().default(false).describe("Refuse every edit, memory change and shell command."),
  allowShell: z.boolean().default(false).describe("Offer `execute_shell_command`."),
  allowTools: names.describe("If not empty, only these tools may run, by Serena's names."),
  denyTools: names.describe("These tools never run, whatever `allowTools` says."),
  context: z
    .string()
    .min(1)
    .optional()
    .describe("A Serena context. The tools that it leaves out are denied."),
  modes: names.describe(
    "Serena modes, in place of `default_modes`. The tools that they leave out are denied.",
  ),
  author: z
    .string()
    .min(1)
    .optional()
    .describe(
      "Whose edits `undo_edit` takes back. Clients with one name share their history. Default: each client has its own.",
    ),
  limitOutput: z
    .boolean()
    .default(true)
    .describe("Cut a result's text at 50 KB or 2,000 lines, and keep the whole in a file."),
});

export const optionsSchema = scopeSchema.extend({
  command: z
    .string()
    .min(1)
    .optional()
    .describe(
      "How to start Serena: `auto`, a command on PATH, a path or `uvx`. Default: `SERENA_BIN`, else `auto`.",
    ),
  args: z
    .array(z.string())
    .default([])
    .describe(
      "The command's arguments. `--project`, `--context` and `--mode` act like those settings. Transport, dashboard and interface flags are replaced.",
    ),
  cwd: z
    .string()
    .min(1)
    .optional()
    .describe("The folder in which the command starts. Default: the project's root."),
  env: z
    .record(z.string(), z.string())
    .default({})
    .describe("Variables for Serena, on top of an allow-listed environment."),
  share: z
    .boolean()
    .default(true)
    .describe("Share one server per project with other clients. False runs it inside this process."),
  idleTimeoutSec: z
    .number()
    .min(1)
    .max(2_000_000)
    .default(900)
    .describe("A server exits after this long without calls. The longest among its clients counts."),
  maxSessions: z
    .int()
    .min(1)
    .default(6)
    .describe("How many projects are open at once. The least recently used idle one is closed."),
  startupTimeoutMs: milliseconds
    .default(60_000)
    .describe(
      "The timeout for Serena's handshake. Installing and warm-up have their own, of 10 and 5 minutes.",
    ),
  callTimeoutMs: milliseconds
    .default(120_000)
    .describe("The timeout for one request to Serena or a language server, which is then restarted."),
  checkTimeoutMs: z
    .int()
    .min(1)
    .max(3_600_000)
    .optional()
    .describe(
      "How long an edit waits for its check; ten times that for the nearest files. Default: `SERENA_CHECK_TIMEOUT_MS`, else 2000.",
    ),
  stderr: z

    .enum(["ignore", "inherit"])
    .optional()
    .describe("`inherit` shows Serena's error output. Default: `SERENA_STDERR`, else `ignore`."),
  stateDir: z
    .string()
    .min(1)
    .optional()
    .describe(
      "Where installs, caches and sockets live. Default: `SERENA_KIT_HOME`, else the platform's data folder.",
    ),
  serverScript: z
    .string()
    .min(1)
    .optional()
    .describe("The path of `serena-server.js`, for programs that bundle this package."),
  onEvent: z
    .custom<(event: LifecycleEvent) => void>((value) => typeof value === "function", "expected a function")
    .optional()
    .describe("Called when a project's Serena starts, is ready, restarts or fails."),
});

export type SerenaOptions = z.input<typeof optionsSchema>;
export type ScopeOptions = z.input<typeof scopeSchema>;
export type Settings = ReturnType<typeof resolveSettings>;

const SINGLE_PROJECT = {
  source: "single_project in the context",
  excluded: ["activate_project", "get_current_config"],
};

function defaultCheckTimeout(): number {
  const text = process.env.SERENA_CHECK_TIMEOUT_MS || "2000";
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new SerenaError(
    "invalid_config",
    `SERENA_CHECK_TIMEOUT_MS is "${text}". Give a number of milliseconds.`,
  );
}

/** Checks the options, and fills in what the environment and Serena's own arguments say. */
export function resolveSettings(options: SerenaOptions) {
  const given = validate(optionsSchema, options, {
    code: "invalid_config",
    owner: "Settings",
    noun: "setting",
  });
  const { SERENA_BIN, SERENA_PROJECT_ROOT, SERENA_STDERR } = process.env;
  const command = (given.command ?? "auto") === "auto" ? SERENA_BIN || "auto" : (given.command as string);
  const fromArgs = userArguments({ command, args: given.args });
  const workspace = path.resolve(given.workspace ?? ".");
  const root = given.root ?? fromArgs.project ?? (SERENA_PROJECT_ROOT || undefined);
  const search = { home: userSerenaHome({ ...process.env, ...given.env }), base: "." };
  const contexts = [given.context ?? [], fromArgs.context ?? []]
    .flat()
    .map((name) => readProfile("context", name, search));
  const modes = [...given.modes, ...fromArgs.modes];
  // Such a context only binds a client that was started for a project.
  const isBound = (root || fromArgs.isProjectFromCwd) && contexts.some((context) => context.isSingleProject);
  return {
    ...given,
    command,
    workspace,
    root,
    userHome: search.home,
    checkTimeoutMs: given.checkTimeoutMs ?? defaultCheckTimeout(),
    hasOwnModes: modes.length > 0,
    rules: [
      ...contexts.flatMap(({ rules }) => rules),
      ...[...modes, ...fromArgs.addedModes].flatMap((name) => readProfile("mode", name, search).rules),
      ...(isBound ? [SINGLE_PROJECT] : []),
    ],
    stderr: given.stderr ?? (SERENA_STDERR === "inherit" ? ("inherit" as const) : ("ignore" as const)),
    stateDir: given.stateDir ? path.resolve(given.stateDir) : stateHome(),
  };
}
