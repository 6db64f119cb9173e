import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { cached } from "../installs.ts";
import { writeFiles } from "../sandbox.ts";
import { condaPrefix, installFromConda } from "./conda.ts";
import { type Toolchain, writeLauncher } from "./toolchain.ts";

/** A JVM that lives for a minute spends more on its optimising compiler than that saves. */
const QUICK = { JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1" };

/** jdtls and a JDK. Their dependencies are only for a desktop and for the script that starts jdtls, which is not run. */
export async function installJava(): Promise<Toolchain & { home: string }> {
  const folder = await cached("jdk-21-jdtls-1.57", async (into) => {
    const prefix = await installFromConda(into, ["openjdk=21", "libzlib", "jdtls=1.57.0"], ["--no-deps"]);
    mkdirSync(path.join(into, "programs"));
    for (const program of ["bin/jdtls", "lib/jvm/bin/java", "lib/jvm/bin/javac"])
      symlinkSync(path.join(prefix, program), path.join(into, "programs", path.basename(program)));
  });
  const home = path.join(condaPrefix(folder), "lib", "jvm");
  // jdtls fetches the list of Gradle's versions at its start, unless it has one from the same day.
  writeFiles(folder, { "cache/tooling/gradle/versions.json": "[]" });
  // Core does not pass this variable on, so it gets a launcher that sets it.
  const launcher = path.join(folder, "quick", "bin", "java");
  mkdirSync(path.dirname(launcher), { recursive: true });
  if (!existsSync(launcher)) writeLauncher(launcher, path.join(home, "bin", "java"), QUICK);
  const env = { ...QUICK, JAVA_HOME: path.join(folder, "quick"), XDG_CACHE_HOME: path.join(folder, "cache") };
  return { programs: path.join(folder, "programs"), env, home };
}

/** A project for a version of Java, with JUnit and with the plugins that `installMavenRepository` holds. */
export const pomFor = (version: number) => `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>test.example</groupId><artifactId>shop</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>${version}</maven.compiler.source>
    <maven.compiler.target>${version}</maven.compiler.target>
  </properties>
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
  </dependencies>
  <build><plugins>
    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
  </plugins></build>
</project>
`;

/** A local repository with all that jdtls needs to import `pomFor` offline. */
export async function installMavenRepository(): Promise<string> {
  const folder = await cached("maven-repository-1", async (into) => {
    writeFiles(into, { "pom.xml": pomFor(8) });
    const args = ["--batch-mode", `-Dmaven.repo.local=${path.join(into, "repository")}`, "compile"];
    await execa("mvn", args, { cwd: into }).catch((error) => {
      throw error.code === "ENOENT" ? new Error("mvn must be on PATH. Debian has it in maven.") : error;
    });
  });
  return path.join(folder, "repository");
}
