import { type Invocation, invocations, operandIndexes } from "./invocations.js";

const GREPS = ["grep", "egrep", "fgrep", "ugrep", "ug"];
const SEARCHERS = [...GREPS, "rg", "ag", "ack"];

/** With one of these, the program reads no file's contents. */
const NO_SEARCH = ["--help", "--version", "--files", "--type-list"];

const VALUED =
  "-e -f -A -B -C -m -g -t --regexp --file --after-context --before-context --context --max-count --glob --type";

/** Whether a Bash command searches the contents of files. Filtering another command's output does not. */
export function searchesFiles(command: string): boolean {
  return invocations(command).some(isSearch);
}

function isSearch({ program, args, isFed }: Invocation): boolean {
  const options = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (options.some((arg) => NO_SEARCH.includes(arg))) return false;
  if (program === "git") return args[operandIndexes(args, "-C -c --git-dir --work-tree")[0] ?? -1] === "grep";
  if (!SEARCHERS.includes(program)) return false;
  if (!isFed) return true;
  const isRecursive =
    GREPS.includes(program) && options.some((arg) => /^(-[a-zA-Z]*[rR][a-zA-Z]*|--recursive)$/.test(arg));
  const hasPatternOption = options.some((arg) => /^(-[a-zA-Z]*[ef]$|--(regexp|file)(=|$))/.test(arg));
  const operands = operandIndexes(args, program === "rg" ? `${VALUED} -r --replace --color` : VALUED);
  return isRecursive || operands.length > (hasPatternOption ? 0 : 1);
}
