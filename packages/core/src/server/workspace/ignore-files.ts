import { homedir } from "node:os";
import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { resolveUserPath } from "../../support/paths.js";
import { textOf } from "../../support/try-read.js";
import { commonFolderOf, gitFolderOf } from "../../support/worktrees.js";

/** The ignore files that apply in a folder, innermost first, each with the path of its own folder. */
type Rules = { prefix: string; patterns: Ignore }[];

/** Stands in for `git check-ignore` where there is no repository, no git, or a repository that git refuses. */
export class IgnoreFiles {
  private readonly base: string;

  constructor(
    private readonly top: string,
    folder: string,
    private readonly excludeFiles: readonly string[],
  ) {
    this.base = folder === top ? "" : `${path.relative(top, folder).replaceAll(path.sep, "/")}/`;
  }

  /** A folder ends in `/`. */
  ignoredAmong(paths: readonly string[]): Set<string> {
    const known = new Map<string, Rules | undefined>();
    /** `undefined` in a folder that is ignored. */
    const rulesIn = (prefix: string): Rules | undefined => {
      if (known.has(prefix)) return known.get(prefix);
      if (prefix && isIgnored(prefix)) return undefined;
      const outer = prefix
        ? (rulesIn(folderOf(prefix)) ?? []).map((rule) => reopened(rule, prefix))
        : this.excludeFiles.map((file) => ({ prefix, patterns: patternsOf(textOf(file)) }));
      const own = textOf(path.join(this.top, prefix, ".gitignore"));
      return known.set(prefix, own ? [{ prefix, patterns: patternsOf(own) }, ...outer] : outer).get(prefix);
    };
    const isIgnored = (file: string): boolean => {
      const verdicts = rulesIn(folderOf(file))?.map(({ prefix, patterns }) =>
        patterns.test(file.slice(prefix.length)),
      );
      return !verdicts || !!verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored;
    };
    return new Set(paths.filter((file) => isIgnored(this.base + file)));
  }
}

/** Patterns of gitignore's syntax. */
export function patternsOf(patterns: string | readonly (string | Ignore)[]): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
}

/** A pattern of gitignore's syntax for exactly this path. */
export function patternFor(file: string): string {
  return `/${file.replace(/[\\*?[\]!# ]/g, "\\$&")}`;
}

/**
 * The files from which git may take the settings of a checkout, and ignore rules besides those of `.gitignore`.
 * It follows every include and every `excludesFile`, whichever of them git would choose. They need not exist.
 */
export function gitSettingsOf(top: string, env: Record<string, string>) {
  const own = gitFolderOf(top) ?? top;
  const user = userGitFiles(env);
  const configFiles = new Set([
    path.join(commonFolderOf(own), "config"),
    path.join(own, "config.worktree"),
    ...user.configFiles,
  ]);
  const excludeFiles = [path.join(commonFolderOf(own), "info", "exclude")];
  for (const config of configFiles) {
    for (const [, key = "", value = ""] of textOf(config).matchAll(
      /\b(path|excludesFile)[ \t]*=[ \t"]*([^"#;\n]+)/gi,
    )) {
      if (key.toLowerCase() === "path") configFiles.add(resolveUserPath(path.dirname(config), value.trim()));
      else excludeFiles.push(resolveUserPath(top, value.trim()));
    }
  }
  return { configFiles: [...configFiles], excludeFiles: [...excludeFiles, user.ignoreFile] };
}

/** Where git looks for the settings of the user and of the machine. */
export function userGitFiles({ HOME = homedir(), XDG_CONFIG_HOME, ...env }: Record<string, string>) {
  const folder = path.join(XDG_CONFIG_HOME || path.join(HOME, ".config"), "git");
  const [own, system] = [
    env.GIT_CONFIG_GLOBAL ?? path.join(HOME, ".gitconfig"),
    env.GIT_CONFIG_SYSTEM ?? "/etc/gitconfig",
  ];
  return { configFiles: [own, path.join(folder, "config"), system], ignoreFile: path.join(folder, "ignore") };
}

/** An inner file can take back a folder that an outer one ignores. The outer one then no longer ignores all in it. */
function reopened({ prefix, patterns }: Rules[number], folder: string): Rules[number] {
  const relative = folder.slice(prefix.length);
  return {
    prefix,
    patterns: patterns.ignores(relative) ? patternsOf([patterns, `!${patternFor(relative)}`]) : patterns,
  };
}

/** "" or a path that ends in `/`. */
export function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf("/", file.length - 2) + 1);
}
