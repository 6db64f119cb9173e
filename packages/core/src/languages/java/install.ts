import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { quote } from "shlex";
import { digest } from "../../support/hash.js";
import { runProgram } from "../../support/launch/installer.js";
import { findProgram } from "../../support/launch/plans.js";
import { programIn, toolsFolder } from "../../support/launch/tool-folders.js";
import { realOrGiven } from "../../support/paths.js";
import { textOf } from "../../support/try-read.js";
import type { Preparation, Variables } from "../language.js";

/** Stands for the runtime that comes with Serena's download, which is not there yet when Serena is configured. */
export const BUNDLED_JAVA = "bundled-java";

/** Serena insists on a Lombok jar. This file takes its place, and is left out of the command. */
export const NO_LOMBOK = "no-lombok";

/**
 * Serena 2.1 takes no command for jdtls, but it runs the `custom_jre_path` once that has told its version. It names a
 * folder after that path, so the program stays in one place and finds each run's tap through `SERENA_HOME`.
 */
const STAND_IN = {
  java: `#!/bin/sh
[ "$1" = -XshowSettings:properties ] || exec "$SERENA_HOME/java-server" "$@"
printf 'java.home = %s\\nversion "21"\\n' "$SERENA_HOME/none"
`,
  "java.cmd": [
    '@if not "%1"=="-XshowSettings:properties" ("%SERENA_HOME%\\java-server.cmd" %*)',
    "@echo java.home = %SERENA_HOME%\\none",
    '@echo version "21"\r\n',
  ].join("\r\n"),
};

/** Serena's settings for the user's jdtls, or the one on PATH, or else for its own download. */
export async function prepare(preparation: Preparation): Promise<Record<string, unknown>> {
  const { own, env, home, tap } = preparation;
  if (tap.command([]).length === 0) return own;
  const folder = path.join(toolsFolder(home), "jdtls-tap");
  const jdtls_path = own.jdtls_path ?? jdtlsOnPath(env);
  const settings = jdtls_path
    ? {
        ...own,
        jdtls_path,
        lombok_path: own.lombok_path ?? keep(path.join(folder, NO_LOMBOK), ""),
        ...(await readableHome(systemJava(own, env), folder, preparation)),
      }
    : own;
  tap.program([String(own.custom_jre_path ?? (jdtls_path ? systemJava(own, env) : BUNDLED_JAVA))]);
  const name = process.platform === "win32" ? "java.cmd" : "java";
  return { ...settings, custom_jre_path: keep(path.join(folder, name), STAND_IN[name]) };
}

/** The folder with the plugins of the `jdtls` on PATH, as its archive, Homebrew and conda lay it out. */
export function jdtlsOnPath(env: Variables): string | undefined {
  const program = findProgram("jdtls", env);
  if (!program) return undefined;
  const prefix = path.resolve(realOrGiven(program), "../..");
  return ["", "libexec", "libexec/jdtls"]
    .map((part) => path.join(prefix, part))
    .find((folder) => existsSync(path.join(folder, "plugins")));
}

/** The one that Serena chooses, and whose version it checks. */
function systemJava(own: Record<string, unknown>, env: Variables): string {
  const javaIn = (home: unknown) => programIn(path.join(String(home), "bin"), "java");
  if (own.java_home) return javaIn(own.java_home);
  if (env.JAVA_HOME && existsSync(javaIn(env.JAVA_HOME))) return javaIn(env.JAVA_HOME);
  return findProgram("java", env) ?? "java";
}

/** Serena 2.1 cannot read a version such as conda-forge's `21.0.9-internal`. It is shown a JDK that says `21.0.9`. */
async function readableHome(
  java: string,
  folder: string,
  preparation: Preparation,
): Promise<{ java_home?: string }> {
  const version = await runProgram(java, ["--version"], preparation).catch(() => "");
  if (process.platform === "win32" || !/^\S+ [\d.]+-/.test(version)) return {};
  const java_home = path.join(folder, digest(java));
  const script = `#!/bin/sh\n${quote(java)} "$@" 2>&1 | sed -E 's/(version "[0-9.]+)-[^"]*/\\1/'\n`;
  keep(path.join(java_home, "bin", "java"), script);
  return { java_home };
}

/** Another project's server may be running the file, so it is replaced whole. */
function keep(file: string, text: string): string {
  if (existsSync(file) && textOf(file) === text) return file;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text, { mode: 0o755 });
  renameSync(`${file}.${process.pid}`, file);
  return file;
}
