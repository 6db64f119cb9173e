import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { cached } from "../installs.ts";
import { condaPrefix, installFromConda } from "./conda.ts";
import type { Toolchain } from "./toolchain.ts";

/** jdtls and a JDK. Their dependencies are only for a desktop and for the script that starts jdtls, which is not run. */
export async function installJava(): Promise<Toolchain & { jdtls: string; home: string }> {
  const folder = await cached("jdk-21-jdtls-1.57", async (into) => {
    const prefix = await installFromConda(into, ["openjdk=21", "libzlib", "jdtls=1.57.0"], ["--no-deps"]);
    mkdirSync(path.join(into, "programs"));
    for (const program of ["bin/jdtls", "lib/jvm/bin/java", "lib/jvm/bin/javac"])
      symlinkSync(path.join(prefix, program), path.join(into, "programs", path.basename(program)));
  });
  const home = path.join(condaPrefix(folder), "lib", "jvm");
  const jdtls = path.join(condaPrefix(folder), "libexec", "jdtls");
  return { programs: path.join(folder, "programs"), env: { JAVA_HOME: home }, jdtls, home };
}
