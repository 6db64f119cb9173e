import path from "node:path";
import { messageOf, SerenaError } from "./errors.js";
import { isInside, realPath } from "./paths.js";

/**
 * The path of `named` within the project, with `/` and with every link resolved; "" for the root.
 * The file need not exist. Every path that a caller or Serena names goes through here.
 */
export function confine(root: string, named = ""): string {
  const relative = tryConfine(root, named);
  if (relative !== undefined) return relative;
  const lexical = isInside(root, path.resolve(root, named));
  throw new SerenaError(
    "outside_roots",
    `${named} ${lexical ? "is a link that leads" : "is"} outside the project ${root}. Name a path inside the project.`,
  );
}

/** As `confine`, but a path outside the project gives `undefined`. */
export function tryConfine(root: string, named: string): string | undefined {
  let real: string;
  try {
    real = realPath(path.resolve(root, named));
  } catch (cause) {
    throw new SerenaError("invalid_argument", `Cannot use the path ${named}: ${messageOf(cause)}`, { cause });
  }
  return isInside(root, real) ? path.relative(root, real).replaceAll(path.sep, "/") : undefined;
}

/** As `confine`, and refuses the files that decide what git or Serena runs. */
export function confineForWrite(root: string, named: string): string {
  const relative = confine(root, named);
  const lexical = path.relative(root, path.resolve(root, named)).replaceAll(path.sep, "/");
  // File systems of macOS and Windows take other cases, and Windows trailing dots, for the same name.
  const guarded = /(^|\/)(\.git[. ]*(\/|$)|git~1(\/|$)|\.serena\/project(\.local)?\.yml[. ]*$)/i;
  if (guarded.test(relative) || guarded.test(lexical)) {
    throw new SerenaError(
      "denied",
      `${named} controls git or Serena, so no tool may write it. Ask the user to change it.`,
    );
  }
  return relative;
}
