import path from "node:path";
import type { Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";

const SYSTEMS =
  "aix|android|darwin|dragonfly|freebsd|hurd|illumos|ios|js|linux|nacl|netbsd|openbsd|plan9|solaris|wasip1|windows|zos";
const PROCESSORS =
  "386|amd64(?:p32)?|arm(?:64)?(?:be)?|loong64|mips(?:64(?:p32)?)?(?:le)?|ppc(?:64(?:le)?)?|riscv(?:64)?|s390x?|sparc(?:64)?|wasm";
const SUFFIX = new RegExp(`(?:_(${SYSTEMS}))?(?:_(${PROCESSORS}))?(_test)?$`);

/** What a file's name says about when it is built: its system, its processor, and `test`. */
export function tagsInName(file: string): string[] {
  const [stem = ""] = path.posix.basename(file).split(".");
  const [, system, processor, test] = SUFFIX.exec(stem) ?? [];
  return [system, processor, test && "test"].filter((tag): tag is string => !!tag);
}

/** A file's `//go:build` line. */
export function buildLineOf(source: SourceText): (Location & { expression: string }) | undefined {
  const header = source.text.slice(0, Math.max(0, source.text.search(/^package\s/m)));
  const found = /^\/\/go:build[ \t]+(.*)/m.exec(header);
  return found
    ? { source, start: found.index, end: found.index + found[0].length, expression: found[1]?.trim() ?? "" }
    : undefined;
}

/** When a file is built, as an expression of tags. It is empty for a file that always is. */
export function constraintOf(source: SourceText): string {
  const line = buildLineOf(source)?.expression;
  const named = tagsInName(source.path).filter((tag) => tag !== "test" && tag !== line);
  return [...named, ...(line ? [/\W/.test(line) && named.length > 0 ? `(${line})` : line] : [])].join(" && ");
}
