import { catalogue, toolNames } from "@serena/core/adapter";
import { adminCommands } from "./admin-commands.js";
import { COMMON_FLAGS, type Command, type Flag, flagName } from "./command.js";

type Row = [label: string, text: string];

export function generalHelp(): string {
  const tools = (isRead: boolean) =>
    toolNames
      .filter((name) => (catalogue[name].access === "read") === isRead)
      .map((name): Row => [name, catalogue[name].description.replace(/\. .*/, ".")]);
  return [
    "Usage: serena-kit <command> [arguments] [flags]",
    '  serena-kit explore "how is the tax added"\n  serena-kit get_symbols_overview src\n  serena-kit find_symbol Cart/total --include-body',
    section("Read", tools(true)),
    section("Change", tools(false)),
    section(
      "Servers",
      adminCommands.map(({ name, description }) => [name, description]),
    ),
    section("Flags", [...COMMON_FLAGS.map(flagRow), ["--version", "Print the version"]]),
    "Commands and flags can be written with _ or with -.",
  ].join("\n\n");
}

export function commandHelp({ name, description, flags, positionals }: Command): string {
  const isRequired = (key: string) => flags.some((flag) => flag.name === key && flag.required);
  const words = positionals.map((key) => (isRequired(key) ? `<${key}>` : `[${key}]`));
  const hasPath = flags.some((flag) => flag.placeholder === "PATH");
  const common = COMMON_FLAGS.filter((shared) => !flags.some((flag) => flag.name === shared.name));
  return [
    ["Usage: serena-kit", name, ...words, "[flags]"].join(" "),
    description,
    flags.length > 0 && section("Arguments", flags.map(flagRow)),
    section("Flags", common.map(flagRow)),
    hasPath && "A path starts at the project's root or in this folder. ./ always means this folder.",
  ]
    .filter(Boolean)
    .join("\n\n");
}

function flagRow({ name, placeholder, help, required }: Flag): Row {
  return [`${flagName(name)} ${placeholder ?? ""}`.trim(), help ?? (required ? "Required" : "")];
}

function section(title: string, rows: Row[]): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return [title, ...rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`.trimEnd())].join("\n");
}
