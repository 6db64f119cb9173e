import path from "node:path";
import type { Location } from "../../support/text/location.js";
import { replaceNested } from "../../support/text/replace-nested.js";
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

/** These systems also build the files of another. */
const ALSO: Record<string, string> = { android: "linux", illumos: "solaris", ios: "darwin" };

const MAX_FREE_TAGS = 8;

/** Whether some build meets all of these constraints. It has one system, and each other tag may be set or not. */
export function canHold(...constraints: string[]): boolean {
  const systems = SYSTEMS.split("|");
  const whole = constraints
    .filter(Boolean)
    .map((it) => `(${it})`)
    .join("&&");
  const free = [...new Set(whole.match(/[\w.]+/g))].filter((tag) => !systems.includes(tag));
  if (free.length > MAX_FREE_TAGS) return true;
  for (let bits = 0; bits < 2 ** free.length; bits++)
    for (const system of systems) {
      const set = [system, ALSO[system], ...free.filter((_, i) => (bits >> i) & 1)];
      if (!isFalse(whole.replace(/[\w.]+/g, (tag) => (set.includes(tag) ? "1" : "0")))) return true;
    }
  return false;
}

/** Works out an expression of 0 and 1, from the inside. One that cannot be read is not false. */
function isFalse(expression: string): boolean {
  const flat = (text: string) => {
    const plain = text.replaceAll("!!", "").replaceAll("!0", "1").replaceAll("!1", "0");
    if (!/^[01]((&&|\|\|)[01])*$/.test(plain)) return "?";
    return plain.split("||").some((all) => !all.includes("0")) ? "1" : "0";
  };
  const rest = replaceNested(expression.replace(/\s/g, ""), /\([^()]*\)/g, (group) =>
    flat(group.slice(1, -1)),
  );
  return flat(rest) === "0";
}
