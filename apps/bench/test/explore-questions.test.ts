import { Sandbox } from "@serena/testing";
import { afterAll, expect, test } from "vitest";
import { isAnswered, type Question, readQuestions } from "../src/explore/questions.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

test("half of the questions are held out, and none holds the name of its answer", () => {
  const questions = readQuestions();
  expect([questions.length, questions.filter(({ set }) => set === "held-out").length]).toEqual([60, 30]);
  for (const { question, answers } of questions)
    for (const { symbol } of answers) expect(question.split(/\W+/)).not.toContain(symbol.split("/").at(-1));
});

test("a reply counts only with the file's name and the body, in any layout", () => {
  const root = sandbox.project({ "a.py": "def f(x):\n    # Double it.\n    y = x * 2\n    return y\n" });
  const answers: Question["answers"] = [{ path: "a.py", symbol: "f", lines: [2, 4] }];
  const judge = (reply: string) =>
    isAnswered(root, { project: "", set: "tuning", question: "", answers }, reply);
  expect(judge("**a.py**\n3\t    y = x * 2\n4\t    return y")).toBe(true);
  expect(judge("a.py\n1:def f(x):\n3:    y = x * 2")).toBe(false);
  expect(judge("b.py\n3:    y = x * 2\n4:    return y")).toBe(false);
});
