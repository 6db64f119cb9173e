import type { z } from "zod";
import { type ErrorCode, SerenaError } from "./errors.js";
import { nearest } from "./words.js";

interface Subject {
  code: ErrorCode;
  /** Whose input this is: a tool's name, or "Settings". */
  owner: string;
  /** What one key is called: "argument" or "setting". */
  noun: string;
}

/** Parses an object of ours strictly. `null` counts as left out; an unknown key names the nearest one. */
export function validate<Schema extends z.ZodObject>(
  schema: Schema,
  input: unknown,
  { code, owner, noun }: Subject,
): z.output<Schema> {
  const fail = (problem: string) => new SerenaError(code, `${owner}: ${problem}`);
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw fail(`the ${noun}s must be an object.`);
  }
  const known = Object.keys(schema.shape);
  const unknown = Object.keys(input).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const [guess] = nearest(unknown, known);
    const advice = guess ? `Did you mean "${guess}"? It takes: ${known.join(", ")}.` : "It takes none.";
    throw fail(`unknown ${noun} "${unknown.slice(0, 80)}". ${advice}`);
  }
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));
  // Compiling a schema costs a command of the CLI more than any host would gain from it.
  const result = schema.safeParse(given, { jitless: true });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 5).map(({ path, message }) => {
    const missing = path.length === 1 && !(String(path[0]) in given);
    const problem = missing ? "is required" : `is invalid (${message.replace(/^Invalid input: /, "")})`;
    return `${noun} "${path.join(".")}" ${problem}.`;
  });
  throw fail(problems.join(" "));
}
