import { accessOf } from "../../host/policy/tool-rules.js";
import type { Call } from "../../support/call.js";
import { confine, confineForWrite } from "../../support/confine.js";
import { SerenaError } from "../../support/errors.js";
import { FileView } from "../workspace/file-view.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { valueWithholder } from "../workspace/withhold.js";
import type { SerenaGateway } from "./gateway.js";

const PATH_ARGUMENT = /^(?!.*name_path).*(path|file|dir|folder|cwd)s?$/i;
const LINE_ARGUMENT = /^(start_|end_)?line$/;

/** Calls a tool that only Serena has, with its paths confined and its lines counted from 1. */
export async function forward(
  gateway: SerenaGateway,
  files: ProjectFiles,
  tool: string,
  given: Record<string, unknown>,
  call: Call,
): Promise<string> {
  const isRead = accessOf(tool) === "read";
  const confined = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(confined);
    if (typeof value !== "string") return value;
    const file = (isRead ? confine : confineForWrite)(files.root, value);
    files.rules.checkRead(file);
    return isRead ? file : files.rules.writable(file);
  };
  const args = Object.entries(given).map(([key, value]) => {
    if (!LINE_ARGUMENT.test(key)) return [key, PATH_ARGUMENT.test(key) ? confined(value) : value];
    if (Number.isInteger(value) && Number(value) > 0) return [key, Number(value) - 1];
    throw new SerenaError("invalid_argument", `${tool}: argument "${key}" must be a line number, from 1.`);
  });
  // Serena 2.1 never answers a call that holds a lone surrogate.
  const wellFormed = (_: string, value: unknown) =>
    typeof value === "string" ? value.toWellFormed() : value;
  if (JSON.stringify(given) !== JSON.stringify(given, wellFormed)) {
    throw new SerenaError(
      "invalid_argument",
      `${tool}: an argument holds a lone surrogate, which no file can store.`,
    );
  }
  await gateway.sync(files.scan(), call);
  if (!gateway.session.serena?.serena.tools.includes(tool)) {
    throw new SerenaError("unknown_tool", `This Serena has no tool "${tool}". Check the name.`);
  }
  const answer = await gateway.session[isRead ? "read" : "write"](tool, Object.fromEntries(args), call);
  return answer
    .replace(/"(?:\\.|[^"\\])*"/g, valueWithholder(new FileView(files)))
    .replace(/"((?:start_|end_)?line)": (\d+)/g, (_, key, line) => `"${key}": ${Number(line) + 1}`);
}
