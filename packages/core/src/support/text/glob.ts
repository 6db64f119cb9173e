import picomatch from "picomatch";
import { bounded } from "./pattern.js";

/** What globs take for syntax, and frameworks for a part of a name: `[id]`, `[[...slug]]`, `(admin)`, `{{name}}`. */
const BRACKETED = /\\.|\[+[^[\]/]*\]+|\(+[^()/]*\)+|\{+[^{}/]*\}+/g;

/**
 * The paths that a glob selects. One without a `/` is matched against the file's name. One that ends in a folder's name
 * selects all that is below it.
 */
export function matchGlob(paths: readonly string[], glob: string): string[] {
  const folder = glob.replace(/\/$/, "");
  const own = literalWhereReal(paths, folder);
  const mayBeFolder = folder !== glob || !/[*?][^/]*$/.test(folder);
  const below = glob.includes("/") ? `${own}/**` : `**/${own}/**`;
  const matched = new Set(folder === glob ? matching(paths, own, !glob.includes("/")) : []);
  for (const file of mayBeFolder && !own.startsWith("!") ? matching(paths, below, false) : [])
    matched.add(file);
  return paths.filter((file) => matched.has(file));
}

/** The files that a mask matches. One without a `/` is matched against the file's name. */
export function matchMask(paths: readonly string[], mask: string): string[] {
  return matching(paths, literalWhereReal(paths, mask), !mask.includes("/"));
}

function matching(paths: readonly string[], glob: string, byName: boolean): string[] {
  return bounded(() => {
    const isMatch = picomatch(glob || "/", { dot: true, basename: byName });
    return paths.filter((file) => isMatch(file));
  });
}

/** Escapes each part of a glob that is a real name among the paths, or a bracketed part of one. */
function literalWhereReal(paths: readonly string[], glob: string): string {
  if (!/[^\w*./-]/.test(glob)) return glob;
  const all = `/${paths.join("/")}/`;
  const escaped = (text: string) => text.replace(/[^\w\s./\u0080-\uffff-]/g, "\\$&");
  const inPart = (part: string) =>
    !part.includes("*") && all.includes(`/${part}/`)
      ? escaped(part)
      : part.replace(BRACKETED, (text) =>
          !text.startsWith("\\") && all.includes(text) ? escaped(text) : text,
        );
  return glob.split("/").map(inPart).join("/");
}
