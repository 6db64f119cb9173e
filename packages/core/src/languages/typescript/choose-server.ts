import { existsSync } from "node:fs";
import path from "node:path";
import type { TsConfigJson } from "get-tsconfig";
import { foldersAbove } from "../../support/paths.js";
import type { ProjectFacts } from "../language.js";
import { readConfigs, readManifest } from "./configs.js";

/**
 * TypeScript 7 where it reads the project as the project's own compiler does, and tsserver elsewhere. TypeScript 7
 * runs no plugins, has dropped options, has other defaults than TypeScript 5, and resolves less of CommonJS.
 */
export function chooseServers(project: ProjectFacts): string[] {
  const { files, serverSettings } = project;
  if (serverSettings.typescript_tsgo) return ["typescript_tsgo"];
  if (serverSettings.typescript) return ["typescript"];
  const count = (pattern: RegExp) => files.filter((file) => pattern.test(file)).length;
  const isMostlyTypeScript =
    count(/\.[cm]?tsx?$/) > count(/\.[cm]?jsx?$/) && count(/\.(vue|svelte|astro)$/) === 0;
  const configs = [...readConfigs(project)];
  const fits = configs.every(([file, read]) => {
    // A base that others extend, and a list of references, compile nothing themselves.
    const isUnused =
      !/(^|\/)[jt]sconfig\.json$/.test(file) || (read?.config.files?.length === 0 && !read.config.include);
    const options = read?.config.compilerOptions ?? {};
    return read && !usesDroppedOption(options) && (isUnused || hasSameDefaults(project, file, options));
  });
  return isMostlyTypeScript && configs.length > 0 && fits
    ? ["typescript_tsgo", "typescript"]
    : ["typescript"];
}

function usesDroppedOption(options: TsConfigJson.CompilerOptions): boolean {
  const { baseUrl, outFile, plugins, moduleResolution, module, target, esModuleInterop } = options;
  return (
    !!(baseUrl ?? outFile ?? plugins?.length) ||
    esModuleInterop === false ||
    /^(node|node10|classic)$/i.test(moduleResolution ?? "") ||
    /^(amd|umd|system|none)$/i.test(module ?? "") ||
    /^es[35]$/i.test(target ?? "")
  );
}

/** From version 6 on, `strict` is on by default and packages in `@types` are no longer global by themselves. */
function hasSameDefaults(
  project: ProjectFacts,
  file: string,
  options: TsConfigJson.CompilerOptions,
): boolean {
  const folders = foldersAbove(file);
  const [wanted] = folders.flatMap((folder) => {
    const { dependencies, devDependencies } =
      readManifest(project, path.posix.join(folder, "package.json")) ?? {};
    return devDependencies?.typescript ?? dependencies?.typescript ?? [];
  });
  if (Number(/\d+/.exec(wanted ?? "")?.[0]) >= 6) return true;
  const hasGlobalTypes = folders.some((folder) =>
    existsSync(path.join(project.root, folder, "node_modules", "@types")),
  );
  return options.strict !== undefined && (options.types !== undefined || !hasGlobalTypes);
}
