import path from "node:path";
import { parseTsconfig, type TsConfigResult } from "get-tsconfig";
import type { ProjectFacts } from "../language.js";

export interface Manifest {
  name?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  exports?: unknown;
  source?: unknown;
  module?: unknown;
  main?: unknown;
  bin?: unknown;
}

/** The `tsconfig.json` and `jsconfig.json` files, with what they extend. One that cannot be read is `undefined`. */
export function readConfigs({ root, files }: ProjectFacts): Map<string, TsConfigResult | undefined> {
  const read = (file: string) => {
    try {
      return { path: path.join(root, file), config: parseTsconfig(path.join(root, file)) };
    } catch {
      return undefined;
    }
  };
  return new Map(
    files.filter((file) => /(^|\/)[jt]sconfig[^/]*\.json$/.test(file)).map((file) => [file, read(file)]),
  );
}

export function readManifest({ tryRead }: Pick<ProjectFacts, "tryRead">, file: string): Manifest | undefined {
  const text = tryRead(file)?.text;
  try {
    return text === undefined ? undefined : (JSON.parse(text) ?? {});
  } catch {
    return {};
  }
}
