import * as z from "zod";
import { SerenaError } from "../support/errors.js";
import { validate } from "../support/validate.js";
import { type ToolArgs, type ToolName, toolOf } from "./catalogue.js";

/** Spellings that Serena's versions and other wrappers use for one argument. */
const SPELLINGS = [
  ["name_path", "name_path_pattern"],
  ["substring_pattern", "pattern"],
  ["memory_name", "memory_file_name"],
];

/** Serena's arguments that are dropped. Its `session` tells conversations apart, and each client here is one. */
const UNUSED: Partial<Record<ToolName, string[]>> = {
  activate_project: ["session"],
  replace_in_files: ["occurrence_ids"],
};

// Accepted by every tool, as Serena's callers send it, but not worth its tokens in any schema.
const budget = z.object({ max_answer_chars: z.int().min(-1).optional() });

export interface ParsedArguments<Name extends ToolName> {
  args: ToolArgs<Name>;
  /** A lower output limit that the caller asked for. */
  maxChars?: number;
}

/** The other spellings that a tool accepts, each with the argument that it stands for. */
export function spellingsOf(name: ToolName): Record<string, string> {
  const { shape } = toolOf(name).input;
  return Object.fromEntries(
    SPELLINGS.flatMap((group) => {
      const ours = group.find((spelling) => spelling in shape);
      return ours ? group.filter((other) => other !== ours).map((other) => [other, ours]) : [];
    }),
  );
}

export function parseArguments<Name extends ToolName>(name: Name, input: unknown): ParsedArguments<Name> {
  const schema = toolOf(name).input;
  const subject = { code: "invalid_argument", owner: name, noun: "argument" } as const;
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    return { args: validate(schema, input ?? {}, subject) as ToolArgs<Name> };
  }
  const { max_answer_chars, ...rest } = input as Record<string, unknown>;
  if (name === "replace_in_files" && rest.occurrence_ids != null) {
    throw new SerenaError(
      "invalid_argument",
      `${name}: serena-kit does not have Serena's occurrence_ids. Narrow the needle, the path or the globs.`,
    );
  }
  for (const unused of UNUSED[name] ?? []) delete rest[unused];
  const spellings = new Map(Object.entries(spellingsOf(name)));
  const respelt = Object.entries(rest).map(([key, value]) => {
    const ours = spellings.get(key);
    return [ours && !(ours in rest) ? ours : key, value];
  });
  // A tool that spends a budget itself is told it.
  if ("max_answer_chars" in schema.shape) respelt.push(["max_answer_chars", max_answer_chars]);
  const args = validate(schema, Object.fromEntries(respelt), subject) as ToolArgs<Name>;
  const maxChars = validate(budget, { max_answer_chars }, subject).max_answer_chars ?? -1;
  return maxChars > 0 ? { args, maxChars } : { args };
}
