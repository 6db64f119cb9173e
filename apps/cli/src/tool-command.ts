import { createSerena, type ToolData, type ToolName } from "@serena/core";
import { describeTool, spellingsOf } from "@serena/core/adapter";
import { type Command, type Flag, flagName } from "./command.js";
import { parseJson } from "./parse-values.js";
import { projectPath } from "./project-path.js";
import { readTexts } from "./read-texts.js";

/** The arguments that can be too long, or too full of quotes, for a command line. */
const LONG_TEXTS = ["body", "content", "needle", "repl", "edits"];

/** The arguments that name a file or a folder. */
const PATHS = ["relative_path", "new_path", "cwd"];

const PLACEHOLDERS: Record<string, string> = { string: "TEXT", integer: "N", array: "N,N", object: "JSON" };

const PERMISSIONS: Partial<Record<ToolName, Flag[]>> = {
  execute_shell_command: [
    { name: "allow_shell", type: "boolean", help: "Without this, the command is refused" },
  ],
  call_tool: [
    {
      name: "allow_tool",
      type: "string",
      placeholder: "NAME",
      help: "Forward this tool, though it may write",
    },
  ],
};

/** A tool of the catalogue as a command. */
export function toolCommand(name: ToolName): Command {
  const { description, access, inputSchema } = describeTool(name);
  const { properties, required = [] } = inputSchema;
  const spellings = spellingsOf(name);
  const flags = Object.entries(properties).flatMap(([key, { type: declared, enum: choices }]): Flag[] => {
    // The steps of a transaction are JSON, which may come from a file.
    const type = key === "edits" ? "string" : declared;
    const placeholder = PATHS.includes(key)
      ? "PATH"
      : Array.isArray(choices)
        ? choices.join("|")
        : PLACEHOLDERS[type];
    const aliases = Object.keys(spellings).filter((other) => spellings[other] === key);
    const flag = { name: key, aliases, type, placeholder, required: required.includes(key) };
    if (!LONG_TEXTS.includes(key)) return [flag];
    const help = `Read ${flagName(key)} from a UTF-8 file, or from standard input with -`;
    return [flag, { name: `${key}_file`, type, placeholder: "FILE", help }];
  });
  const optional = ["relative_path", "tool_args", "edit_id"].filter(
    (key) => key in properties && !required.includes(key),
  );

  return {
    name,
    description,
    flags: [...flags, ...(PERMISSIONS[name] ?? [])],
    positionals: [...required, ...optional],
    async run({ allow_shell, allow_tool, ...values }, options, call) {
      const allowTools = typeof allow_tool === "string" ? [allow_tool] : [];
      const serena = createSerena({ ...options, allowShell: allow_shell === true, allowTools });
      try {
        const args = await readTexts(values, LONG_TEXTS, call.signal);
        if (typeof args.edits === "string") args.edits = parseJson("edits", args.edits);
        for (const key of PATHS) {
          const named = args[key];
          if (typeof named === "string") args[key] = projectPath(named, serena.root(), access);
        }
        const { data, text } = await serena.callUntyped(name, args, call);
        return {
          data,
          text,
          failed: access === "shell" && (data as ToolData<"execute_shell_command">).exitCode !== 0,
        };
      } finally {
        await serena.close();
      }
    },
  };
}
