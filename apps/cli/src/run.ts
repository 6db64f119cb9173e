import { type CallOptions, SerenaError } from "@serena/core";
import { isToolName, nearest, toolNames } from "@serena/core/adapter";
import { version } from "../package.json";
import { adminCommands } from "./admin-commands.js";
import { type Command, type Outcome, usageError } from "./command.js";
import { commandHelp, generalHelp } from "./help.js";
import { parseValues, splitCommand } from "./parse-values.js";
import { toolCommand } from "./tool-command.js";

/** Runs one command line. */
export async function run(args: string[], call: CallOptions): Promise<Outcome> {
  const { name, rest, wantsHelp } = splitCommand(args);
  if (args[0] === "--version") return { text: version };
  if (name === undefined && (wantsHelp || args.length === 0)) return { text: generalHelp() };
  if (name === undefined) throw usageError("Name a command. `serena-kit --help` lists them all.");
  if (name === "help") return run(["--help", ...rest], call);

  const command = commandNamed(name);
  if (wantsHelp) return { text: commandHelp(command) };
  const { common, values } = parseValues(command, rest);
  if (common.project === "") throw usageError("--project is empty. Give it a path or a name.");
  const options = {
    root: common.project as string | undefined,
    readOnly: common.read_only === true,
    limitOutput: false,
    // Each command is a new client, and `undo_edit` must find the edits of the earlier ones.
    author: "serena-kit",
  };
  return command.run(values, options, call);
}

function commandNamed(word: string): Command {
  const name = word.replaceAll("-", "_");
  // A process that has only just started holds no project, so the servers are asked instead.
  const admin = adminCommands.find(
    (command) => command.name === (name === "session_status" ? "status" : name),
  );
  if (admin) return admin;
  if (isToolName(name)) return toolCommand(name);
  const [guess] = nearest(name, [...toolNames, ...adminCommands.map((command) => command.name)]);
  throw new SerenaError(
    "unknown_tool",
    `There is no command "${word}". Did you mean "${guess}"? The command comes before its arguments.`,
  );
}
