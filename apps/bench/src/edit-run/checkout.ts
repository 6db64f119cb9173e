import { existsSync } from "node:fs";
import type { Outcome, Run } from "../command.ts";
import { checkOut } from "../corpora.ts";
import { corpusOf } from "./project.ts";

/** Makes a checkout like the edit run's, with its dependencies, and leaves it there. */
export default async function ({ projects, servers, to }: Run): Promise<Outcome> {
  const [project, other] = projects();
  if (!project || other || !to) throw new Error("checkout needs one --corpus, and --to DIR.");
  if (existsSync(to)) throw new Error(`${to} exists. Give --to a new folder.`);
  return { summary: [`${project.name} is ready in ${checkOut(await corpusOf(project, servers), to)}`] };
}
