import { readFileSync, statSync } from "node:fs";

import * as z from "zod";
import { messageOf, SerenaError } from "./errors.js";

const MAX_BYTES = 1024 * 1024;

/** A boolean, also as Serena's users write it: `yes`, `no`, `on` or `off`. */
export const yamlFlag = z.union([z.boolean(), z.stringbool()], "expected true or false").nullish();

/** Reads one of Serena's settings files. Keys that the schema does not name are dropped. */
export function readYamlFile<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  const broken = (problem: string, cause?: unknown) =>
    new SerenaError("invalid_config", `${file} cannot be used: ${problem}. Correct or remove it.`, { cause });
  let content: unknown;
  try {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error("it is not a file of at most 1 MB");
    const text = new TextDecoder().decode(readFileSync(file));
    if (text.includes("\0")) throw new Error("it is not saved as UTF-8");
    // Most commands of the CLI meet no such file, and should not wait for the parser to load.
    const { parse } = require("yaml") as typeof import("yaml");
    // YAML 1.2, as Serena writes it. In 1.1 the `.` that it saves as a workspace folder would be a number.
    content = parse(text, { merge: true, logLevel: "error" });
  } catch (cause) {
    throw broken(messageOf(cause).replace(/:?\n.*/s, ""), cause);
  }
  const result = schema.safeParse(content ?? {});
  if (result.success) return result.data;
  throw broken(
    result.error.issues.map(({ path, message }) => `${path.join(".") || "the file"}: ${message}`).join("; "),
  );
}
