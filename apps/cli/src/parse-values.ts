import { parseArgs } from "node:util";
import { messageOf, nearest } from "@serena/core/adapter";
import { COMMON_FLAGS, type Command, type Flag, flagName, usageError, type Values } from "./command.js";

/** Takes the command's name out of a command line. */
export function splitCommand(args: string[]) {
  const tokens = tokenize(args, bySpelling(COMMON_FLAGS));
  const word = tokens.find((token) => token.kind === "positional");
  return {
    name: word?.value,
    rest: args.filter((_, index) => index !== word?.index),
    wantsHelp: tokens.some(
      (token) => token.kind === "option" && ["-h", "--help"].includes(args[token.index] ?? ""),
    ),
  };
}

/** Reads a command's flags and positional arguments. Core checks the values. */
export function parseValues(command: Command, args: string[]): { common: Values; values: Values } {
  const spellings = bySpelling([...COMMON_FLAGS, ...command.flags]);
  const fail = (problem: string) => usageError(`${problem} See \`serena-kit ${command.name} --help\`.`);
  const common: Values = {};
  const values: Values = {};
  const words: string[] = [];

  for (const token of tokenize(args, spellings)) {
    if (token.kind === "positional") words.push(token.value);
    if (token.kind !== "option") continue;
    const flag = spellings.get(token.name);
    if (!flag) throw fail(unknownFlag(args[token.index] ?? "", spellings));
    // Otherwise `--body --dry-run` would write the second flag into a file.
    const isMissing = token.value === undefined || (!token.inlineValue && /^--\w/.test(token.value));
    if (flag.type !== "boolean" && isMissing) {
      throw fail(`${token.rawName} needs a value. Write one that starts with -- as ${token.rawName}=VALUE.`);
    }
    const target = COMMON_FLAGS.includes(flag) ? common : values;
    const value = convert(flag, token.value);
    const earlier = target[flag.name];
    if (earlier !== undefined && flag.type !== "array") throw fail(`${token.rawName} is given twice.`);
    target[flag.name] = earlier === undefined ? value : [earlier, value].flat();
  }

  for (const name of command.positionals) {
    if (name in values || `${name}_file` in values) continue;
    const flag = spellings.get(name) as Flag;
    if (words.length > 0) values[name] = convert(flag, words.shift());
    else if (flag.required) throw fail(`${command.name} needs ${flagName(name)}.`);
  }
  if (words.length > 0) throw fail(`Unexpected argument "${words[0]}". Put text with spaces in quotes.`);
  return { common, values };
}

function bySpelling(flags: Flag[]): Map<string, Flag> {
  const spellings = new Map<string, Flag>();
  for (const flag of flags) {
    for (const name of [flag.name, ...(flag.aliases ?? [])]) {
      spellings.set(name, flag).set(name.replaceAll("_", "-"), flag);
    }
  }
  return spellings;
}

function tokenize(args: string[], spellings: Map<string, Flag>) {
  const options = Object.fromEntries(
    [...spellings].map(([name, { type }]) => [name, { type: type === "boolean" ? type : "string" } as const]),
  );
  return parseArgs({ args, options, strict: false, tokens: true }).tokens;
}

function unknownFlag(word: string, spellings: Map<string, Flag>): string {
  if (!/^--\w/.test(word)) return `"${word}" is not a flag. Put -- before arguments that start with a dash.`;
  const [name = ""] = word.split("=");
  const [guess = ""] = nearest(name, spellings.keys());
  return `Unknown flag ${name}. Did you mean ${flagName(guess)}?`;
}

function convert({ name, type }: Flag, text: string | undefined): unknown {
  const fail = (expected: string) => usageError(`${flagName(name)} takes ${expected}, not "${text}".`);
  const integer = (digits: string) => {
    if (!/^\s*-?\d+\s*$/.test(digits)) throw fail("a whole number");
    return Number(digits);
  };
  if (text === undefined) return true;
  switch (type) {
    case "boolean":
      if (text !== "true" && text !== "false") throw fail("true or false");
      return text === "true";
    case "integer":
      return integer(text);
    case "array":
      return text.split(",").map(integer);
    case "object":
      return parseJson(name, text);
    default:
      return text;
  }
}

export function parseJson(flag: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw usageError(`${flagName(flag)} takes JSON: ${messageOf(error)}`, error);
  }
}
