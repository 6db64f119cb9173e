import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cached, writeFiles } from "@serena/testing";
import { installJava } from "@serena/testing/toolchains";
import { execa } from "execa";
import type { Definition } from "../definition.ts";
import type { Check } from "../judge.ts";
import type { Language, Project } from "../project.ts";

const LIBRARIES = ["junit:junit:4.13.2", "org.hamcrest:hamcrest-core:1.3"];
const JARS = ["lib/junit-4.13.2.jar", "lib/hamcrest-core-1.3.jar"];

/** Holds what bare Serena needs beside jdtls, and the program that lists definitions. */
let extras = "";

const java: Language = {
  servers: ["java"],
  files: ["*.java"],
  lineComment: "//",
  async toolchain() {
    const toolchain = await installJava();
    extras = await cached("java-edit-run-1", async (folder) => {
      await fetchJars(["org.projectlombok:lombok:1.18.42"], folder);
      const program = path.join(import.meta.dirname, "JavaDefinitions.java");
      await execa(path.join(toolchain.programs, "javac"), ["-d", folder, program]);
      // Serena cannot read the version of conda-forge's JDK, which ends in "-internal".
      const script = `#!/bin/sh\n"${toolchain.programs}/java" "$@" 2>&1 | sed 's/-internal//'\n`;
      mkdirSync(path.join(folder, "bin"));
      writeFileSync(path.join(folder, "bin", "java"), script, { mode: 0o755 });
    });
    return toolchain;
  },
  serverSettings: ({ programs }) => ({
    java: {
      jdtls_path: path.resolve(realpathSync(path.join(programs, "jdtls")), "../../libexec/jdtls"),
      lombok_path: path.join(extras, "lombok-1.18.42.jar"),
      java_home: extras,
    },
  }),
  async definitions(root, files) {
    const { programs, env } = await installJava();
    // A class that is renamed takes its file along.
    const present = files.flatMap((file) =>
      existsSync(path.join(root, file))
        ? file
        : filesIn(root, ".java").filter((it) => it.startsWith(file.slice(0, -".java".length))),
    );
    const args = ["-cp", extras, "JavaDefinitions", ...present];
    const { stdout } = await execa(path.join(programs, "java"), args, { cwd: root, env, lines: true });
    return stdout.map((row) => {
      const [name = "", kind, namePath = "", file = "", line, endLine] = row.split("\t");
      const lines = { line: Number(line), endLine: Number(endLine) };
      return { name, kind: kind as Definition["kind"], namePath, path: file, ...lines };
    });
  },
};

function filesIn(folder: string, ending: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith(ending));
}

async function fetchJars(artifacts: string[], into: string): Promise<void> {
  const repository = path.join(into, "repository");
  for (const artifact of artifacts) {
    const flags = [`-Dartifact=${artifact}`, `-DoutputDirectory=${into}`, `-Dmaven.repo.local=${repository}`];
    await execa("mvn", ["--batch-mode", "dependency:copy", ...flags], { cwd: into });
  }
  rmSync(repository, { recursive: true });
}

/** javac, which also resolves the links in Javadoc, and then the project's tests. */
const javacAndJUnit: Check = async ({ root, scratch, run }) => {
  const classes = path.join(scratch, "classes");
  rmSync(classes, { recursive: true, force: true });
  const classPath = [classes, ...JARS].join(path.delimiter);
  const sources = filesIn(root, ".java");
  const flags = ["-Xdoclint:reference/private", "-nowarn", "-cp", classPath, "-d", classes];
  if ((await run("javac", [...flags, ...sources])).failed) return { passed: [], complaints: [] };
  const tests = filesIn(classes, "Test.class").map((it) => it.slice(0, -6).replaceAll(path.sep, "."));
  const { stdout } = await run("java", ["-cp", classPath, "org.junit.runner.JUnitCore", ...tests]);
  const [, all = 0, failures = 0] = /^(?:OK \(|Tests run: )(\d+)(?:,\s+Failures: (\d+))?/m.exec(stdout) ?? [];
  const passed = Array.from({ length: Number(all) - Number(failures) }, () => "a JUnit test");
  return { passed, complaints: stdout.match(/^\d+\) .*/gm) ?? [] };
};

/** A library of 23 classes with its tests. Its sources come without a build file, so it gets one that needs no download. */
export const commonsCli: Project = {
  name: "commons-cli",
  version: "1.5.0",
  language: java,
  renameTarget: 0.8,
  sources: ["src/main/*.java"],
  async install(folder) {
    const { home } = await installJava();
    const lib = path.join(folder, "lib");
    mkdirSync(lib);
    const parts = { sources: "src/main/java", "test-sources": "src/test/java" };
    const own = Object.keys(parts).map((part) => `commons-cli:commons-cli:${commonsCli.version}:jar:${part}`);
    await fetchJars([...own, ...LIBRARIES], lib);
    for (const [part, target] of Object.entries(parts)) {
      const jar = path.join(lib, `commons-cli-${commonsCli.version}-${part}.jar`);
      mkdirSync(path.join(folder, target), { recursive: true });
      await execa(path.join(home, "bin", "jar"), ["xf", jar, "org"], { cwd: path.join(folder, target) });
      rmSync(jar);
    }
    const entries = [
      ...Object.values(parts).map((target) => ["src", target]),
      ...JARS.map((jar) => ["lib", jar]),
      ["con", "org.eclipse.jdt.launching.JRE_CONTAINER"],
      ["output", "bin"],
    ].map(([kind, target]) => `  <classpathentry kind="${kind}" path="${target}"/>\n`);
    writeFiles(folder, {
      ".gitignore": "/lib\n/bin\n/.settings\n",
      ".classpath": `<classpath>\n${entries.join("")}</classpath>\n`,
      ".project":
        "<projectDescription><name>commons-cli</name>" +
        "<natures><nature>org.eclipse.jdt.core.javanature</nature></natures></projectDescription>\n",
    });
  },
  checks: [javacAndJUnit],
};
