import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { digest } from "../../support/hash.js";
import { isAlive } from "../../support/process-id.js";
import { textOf } from "../../support/try-read.js";
import type { ProjectFacts } from "../language.js";
import { sourceRootOf } from "./packages.js";

export const BUILD_FILES =
  /(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?|gradle(-wrapper)?\.properties|[^/]+\.versions\.toml|\.classpath|\.project|org\.eclipse\.jdt\.core\.prefs|\.mvn\/[^/]+)$/;

/** The folders that hold the packages of a project that has no build file. None if it has one. */
export function sourceRootsOf({ files, tryRead }: ProjectFacts): string[] {
  if (files.some((file) => /(^|\/)(pom\.xml|(build|settings)\.gradle(\.kts)?|\.classpath)$/.test(file)))
    return [];
  const sources = files.filter((file) => file.endsWith(".java")).flatMap((file) => tryRead(file) ?? []);
  return [...new Set(sources.flatMap((source) => sourceRootOf(source) ?? []))].sort();
}

/**
 * The folder in which jdtls keeps what it has imported and indexed. Two processes cannot share one. It is emptied when
 * the build has changed, since jdtls would answer from the old class path while it updates that.
 */
export function claimWorkspace(
  cache: string,
  project: ProjectFacts,
  inputs: unknown,
  config: string,
): string {
  const builds = project.files.filter((file) => BUILD_FILES.test(file));
  const key = digest(JSON.stringify([inputs, builds.map((file) => [file, project.tryRead(file)?.hash])]));
  for (let slot = 0; ; slot++) {
    const folder = path.join(cache, `jdtls-${slot}`);
    const [pid, known] = textOf(path.join(folder, "owner")).split(" ");
    if (pid && Number(pid) !== process.pid && isAlive(Number(pid))) continue;
    if (known !== key) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, "owner"), `${process.pid} ${key}`);
    if (!existsSync(path.join(folder, "config")))
      cpSync(config, path.join(folder, "config"), { recursive: true });
    return folder;
  }
}
