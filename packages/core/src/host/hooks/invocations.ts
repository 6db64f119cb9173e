import path from "node:path";
import { forEachChild, parse, type SyntaxNode } from "unbash";

/** One program that a shell command would run. */
export interface Invocation {
  /** The file name, without its folder. */
  program: string;
  args: string[];
  /** Its input is another command's output or inline text, and not a file. */
  isFed: boolean;
}

/** Programs that run their first operand, each with its options that take a value. */
const WRAPPERS = new Map([
  ["command", ""],
  ["env", "-u -C --unset --chdir"],
  ["exec", "-a"],
  ["nice", "-n"],
  ["nohup", ""],
  ["stdbuf", "-i -o -e"],
  ["sudo", "-u -g"],
  ["time", "-f -o"],
  ["timeout", "-s -k --signal --kill-after"],
  ["xargs", "-I -n -P -L -d -s -E -a"],
]);

/** A longer command is a script being written, and is not looked into. */
const MAX_CHARS = 256 * 1024;
const MAX_DEPTH = 200;

/** The programs of a Bash command in source order, also those in substitutions and behind wrappers. */
export function invocations(command: string): Invocation[] {
  return command.length > MAX_CHARS ? [] : inTree(parse(command), false, 0);
}

/** The places of the arguments that are neither options nor the values of `valued` options. */
export function operandIndexes(args: string[], valued: string): number[] {
  const takesValue = valued.split(" ");
  const indexes: number[] = [];
  let optionsEnded = false;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i] as string;
    if (optionsEnded || !arg.startsWith("-")) indexes.push(i);
    else if (arg === "--") optionsEnded = true;
    // In `-iA 3`, the last letter takes the value.
    else if (takesValue.includes(/^-[a-z]+$/i.test(arg) ? `-${arg.at(-1)}` : arg)) i++;
  }
  return indexes;
}

function inTree(node: SyntaxNode, isFed: boolean, depth: number): Invocation[] {
  if (depth > MAX_DEPTH) return [];
  const found: Invocation[][] = [];
  if (node.type === "Command" && node.name) {
    const words = [node.name, ...node.args].map((word) => (word.type === "Word" ? word.value : word.text));
    const input = node.redirects.findLast(({ operator }) => operator.startsWith("<"));
    found.push(inWords(words, input ? input.operator !== "<" : isFed, depth));
  }
  forEachChild(node, (child) => {
    found.push(inTree(child, isFed || (node.type === "Pipeline" && child !== node.commands[0]), depth + 1));
  });
  return found.flat();
}

function inWords([name, ...args]: string[], isFed: boolean, depth: number): Invocation[] {
  if (name === undefined || depth > MAX_DEPTH) return [];
  const program = path.win32.basename(name, ".exe");
  const valued = WRAPPERS.get(program);
  // `command -v rg` only asks where rg is.
  if (valued !== undefined && !(program === "command" && /^-[vV]$/.test(args[0] ?? ""))) {
    const isSetting = (arg = "") =>
      /^\w+=/.test(arg) || (program === "timeout" && /^[\d.]+[smhd]?$/.test(arg));
    const start = operandIndexes(args, valued).find((i) => !isSetting(args[i])) ?? args.length;
    return inWords(args.slice(start), isFed && program !== "xargs", depth + 1);
  }
  const after = (option: RegExp) => {
    const at = args.findIndex((arg) => option.test(arg));
    return at < 0 ? [] : args.slice(at + 1);
  };
  if (program === "find") return inWords(after(/^-exec(dir)?$/), false, depth + 1);
  if (/^(ba|da|z)?sh$/.test(program)) return inTree(parse(after(/^-[a-z]*c$/)[0] ?? ""), isFed, depth + 20);
  return [{ program, args, isFed }];
}
