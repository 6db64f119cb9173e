import { withSafePaths } from "../../support/launch/environment.js";
import { findProgram } from "../../support/launch/plans.js";
import { realOrGiven } from "../../support/paths.js";
import type { FileType } from "../file-types.js";
import type { Environment, Variables } from "../language.js";

const JVM = { programs: "java", variables: "JAVA_HOME GRADLE_USER_HOME MAVEN_HOME M2_HOME ANDROID_HOME" };
const DOTNET = { programs: "dotnet", variables: "DOTNET_ROOT" };
const APPLE = "SDKROOT DEVELOPER_DIR";

/** What changes a language server's answers, besides the programs that the language needs. */
const TOOLCHAINS: Record<string, { programs?: string; variables: string }> = {
  go: { variables: "GOROOT GOPATH GOMODCACHE GOFLAGS GOTOOLCHAIN GOWORK GOOS GOARCH" },
  rust: { programs: "cargo", variables: "CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN" },
  cpp: { programs: "clangd", variables: `CC CXX CPATH ${APPLE}` },
  ruby: { variables: "GEM_HOME GEM_PATH RBENV_VERSION" },
  swift: { variables: APPLE },
  java: JVM,
  kotlin: JVM,
  scala: JVM,
  csharp: DOTNET,
  fsharp: DOTNET,
};

/** The programs that a client's PATH leads to, and the variables of theirs that it sets. */
export function toolchainOf({ name, needs }: FileType, root: string, variables: Variables): Environment {
  const toolchain = TOOLCHAINS[name];
  const env = withSafePaths(variables, root);
  const programs = [...(needs?.programs ?? []), ...(toolchain?.programs?.split(" ") ?? [])];
  const set = toolchain?.variables.split(" ").filter((variable) => variables[variable]) ?? [];
  return {
    choices: [
      ...programs.flatMap((program) => findProgram(program, env) ?? []).map(realOrGiven),
      ...set.map((variable) => `${variable}=${variables[variable]}`),
    ],
  };
}
