import { readFileSync } from "node:fs";
import ignore, { type Ignore } from "ignore";

/** The ignore files that apply in a folder, innermost first, each with the path of its own folder. */
export type IgnoreRules = readonly { prefix: string; patterns: Ignore }[];

export function rulesOf(patterns: string | readonly (string | Ignore)[], prefix = ""): IgnoreRules {
  return [{ prefix, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) }];
}

export function readRules(file: string, prefix: string): IgnoreRules {
  try {
    return rulesOf(new TextDecoder().decode(readFileSync(file)), prefix);
  } catch {
    return [];
  }
}

/** `path` ends in `/` for a folder. */
export function isIgnored(rules: IgnoreRules, path: string): boolean {
  for (const { prefix, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules for a folder that is not ignored. An outer file that ignores it must not ignore all that is in it. */
export function rulesInside(rules: IgnoreRules, folder: string): IgnoreRules {
  return rules.flatMap((rule) => {
    const relative = folder.slice(rule.prefix.length);
    return rule.patterns.ignores(relative)
      ? rulesOf([rule.patterns, `!${patternFor(relative)}`], rule.prefix)
      : rule;
  });
}

/** A pattern of gitignore's syntax for exactly this path. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[\]!# ]/g, "\\$&")}`;
}
