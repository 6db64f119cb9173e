import { readFileSync } from "node:fs";
import * as z from "zod";
import { readSource } from "../corpora.ts";

export const SETS = ["tuning", "held-out"] as const;

const question = z.object({
  project: z.string(),
  /** Every second question is held out. */
  set: z.enum(SETS),
  question: z.string(),
  /** Model-labelled; any one is right. `lines` is the body after the signature and the docstring. */
  answers: z.array(z.object({ path: z.string(), symbol: z.string(), lines: z.tuple([z.int(), z.int()]) })),
});

export type Question = z.output<typeof question>;

/** The share of a body's lines that a reply must hold. */
const ENOUGH = 0.9;

export function readQuestions(): Question[] {
  const text = readFileSync(new URL("../../data/explore-questions.jsonl", import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => question.parse(JSON.parse(line)));
}

/** Whether a reply, in any format, names the file of a right symbol and holds its code. Comments do not count. */
export function isAnswered(root: string, { answers }: Question, reply: string): boolean {
  return answers.some(({ path, lines: [first, last] }) => {
    const code = readSource(root, path)
      .split("\n")
      .slice(first - 1, last)
      .map((line) => line.trim())
      .filter((line) => /\w/.test(line) && !/^(#|\/\/|\/?\*)/.test(line));
    return reply.includes(path) && code.filter((line) => reply.includes(line)).length >= ENOUGH * code.length;
  });
}
