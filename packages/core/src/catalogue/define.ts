import * as z from "zod";
import { groupBy } from "../support/group-by.js";

/** What a tool may do: read the project, change its files, or run commands. */
export type Access = "read" | "write" | "shell";

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape, Data = never> {
  access: Access;
  /** Every word here is sent to the model on every turn. */
  description: string;
  input: z.ZodObject<Shape>;
  render(data: Data): string;
}

export function defineTool<Shape extends z.ZodRawShape, Data>(
  tool: Omit<Tool<Shape, Data>, "input"> & { input: Shape },
): Tool<Shape, Data> {
  return { ...tool, input: z.object(tool.input) };
}

/** The longest text that a call may carry, in characters. */
const MAX_TEXT = 16 * 1024 * 1024;

const wellFormed = (max: number) =>
  z
    .string()
    .max(max)
    .refine((value) => value.isWellFormed(), "it holds a lone surrogate, which no file can store");

const short = wellFormed(4096).refine((value) => !value.includes("\0"), "it holds a NUL character");

/** The argument types that tools share. */
export const field = {
  text: wellFormed(MAX_TEXT),
  pattern: wellFormed(32 * 1024).min(1),
  name: short.min(1),
  file: short.min(1),
  optionalText: short.optional(),
  flag: z.boolean().optional(),
  /** Serena's callers pass -1 for "no limit" or "the default". */
  number: z.int().min(-1).optional(),
  line: z.int().min(1).optional(),
  kinds: z.array(z.int().min(1).max(26)).optional(),
  mode: z.enum(["literal", "regex"]).optional(),
};

/** Joins the lines of a result, leaving out those that do not apply. */
export function lines(...parts: (string | false | undefined | readonly string[])[]): string {
  return parts
    .flat()
    .filter((part) => typeof part === "string")
    .join("\n");
}

/** "3-5", or "3" for one line. */
export function lineRange({ startLine, endLine }: { startLine: number; endLine: number }): string {
  return startLine === endLine ? `${startLine}` : `${startLine}-${endLine}`;
}

export function groupByPath<Row extends { path: string }>(rows: readonly Row[]): [string, Row[]][] {
  return [...groupBy(rows, ({ path }) => path)];
}
