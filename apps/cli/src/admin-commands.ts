import { createSerena, type ProjectStatus, type SerenaOptions } from "@serena/core";
import {
  abortable,
  doctor,
  listServers,
  renderChecks,
  renderStatus,
  restartServers,
  stopServers,
} from "@serena/core/adapter";
import { type Command, type Flag, type Outcome, usageError, type Values } from "./command.js";

const ALL: Flag = { name: "all", type: "boolean", help: "Every project, whichever host started it" };

/** The commands that are no tools. Most look after the installation and the shared servers. */
export const adminCommands: Command[] = [
  {
    name: "check",
    description: "Print the errors that were added since git's HEAD, and exit with 1 if there are any.",
    flags: [],
    positionals: [],
    async run(_values, options, call) {
      const serena = createSerena(options);
      const { data, text } = await serena.check(call).finally(() => serena.close());
      return { data, text, failed: data.added.length > 0 };
    },
  },
  {
    name: "doctor",
    description: "Show what was found, what is missing and how to fix it.",
    flags: [],
    positionals: [],
    async run(_values, options, { signal }) {
      const checks = await abortable(doctor(options), signal);
      const failed = checks.some(({ status }) => status === "error");
      return { data: { checks }, text: renderChecks(checks), failed };
    },
  },
  {
    name: "status",
    description: "Show the running projects: clients, memory, queue, restarts.",
    flags: [{ ...ALL, help: "Every project, which is the default" }],
    positionals: [],
    async run({ all }, options, { signal }) {
      const root = chosenRoot({ all: all ?? options.root === undefined }, options);
      return statuses(await abortable(listServers({ root }), signal), root);
    },
  },
  {
    name: "warm",
    description: "Start the project's Serena and fill its index.",
    flags: [],
    positionals: [],
    async run(_values, options, call) {
      const serena = createSerena(options);
      return statuses([await serena.warm(call).finally(() => serena.close())]);
    },
  },
  {
    name: "restart",
    description: "Replace the project's Serena and language servers. Clients stay connected.",
    flags: [ALL],
    positionals: [],
    async run(values, options, call) {
      const root = chosenRoot(values, options);
      return statuses(await restartServers({ root }, call), root);
    },
  },
  {
    name: "stop",
    description: "Stop the project's server and all that it started.",
    flags: [ALL],
    positionals: [],
    async run(values, options) {
      const root = chosenRoot(values, options);
      const stopped = await stopServers({ root });
      return {
        data: { stopped },
        text: stopped.map((folder) => `Stopped ${folder}`).join("\n") || none(root),
      };
    },
  },
];

/** The root that a command is about, or `undefined` for all of them. */
function chosenRoot({ all }: Values, options: SerenaOptions): string | undefined {
  if (all && options.root) throw usageError("Give --all or --project, not both.");
  return all ? undefined : createSerena(options).root();
}

function statuses(projects: ProjectStatus[], root?: string): Outcome {
  return { data: { projects }, text: projects.map(renderStatus).join("\n") || none(root) };
}

function none(root?: string): string {
  return root ? `No server is running for ${root}.` : "No server is running.";
}
