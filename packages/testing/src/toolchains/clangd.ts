import { mkdirSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { cached } from "../installs.ts";
import { unpackFromDebian } from "./debian.ts";
import { type Toolchain, writeLauncher } from "./toolchain.ts";

/** The major version that Serena 2.1 downloads. */
const VERSION = 19;

/** clangd with its own headers. The system's headers, and the compilers that judge an edit, are the machine's GCC. */
export async function installClangd(): Promise<Toolchain> {
  if ((await execa("g++", ["--version"], { reject: false })).failed)
    throw new Error("gcc and g++ must be on PATH. Debian has them in build-essential.");
  const folder = await cached(`clangd-${VERSION}`, async (into) => {
    const libraries = await unpackFromDebian(into, [`clangd-${VERSION}`, `libclang-common-${VERSION}-dev`]);
    const llvm = path.join(into, "usr", "lib", `llvm-${VERSION}`);
    mkdirSync(path.join(into, "programs"));
    writeLauncher(path.join(into, "programs", "clangd"), path.join(llvm, "bin", "clangd"), {
      LD_LIBRARY_PATH: libraries,
    });
  });
  return { programs: path.join(folder, "programs") };
}
