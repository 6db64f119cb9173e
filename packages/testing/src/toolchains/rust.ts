import { mkdirSync } from "node:fs";
import path from "node:path";
import { cached } from "../installs.ts";
import { unpackFromDebian } from "./debian.ts";
import { type Toolchain, writeLauncher } from "./toolchain.ts";

const PACKAGES = ["rustc-web", "cargo-web", "libstd-rust-web-dev", "rust-web-src", "rust-web-analyzer"];

/** rustc, cargo, the standard library's source and rust-analyzer, all of one version. */
export async function installRust(): Promise<Toolchain> {
  const folder = await cached("rust-web", async (into) => {
    const LD_LIBRARY_PATH = await unpackFromDebian(into, PACKAGES);
    mkdirSync(path.join(into, "programs"));
    for (const name of ["rustc", "rustdoc", "cargo", "rust-analyzer"])
      writeLauncher(path.join(into, "programs", name), path.join(into, "usr", "bin", name), {
        LD_LIBRARY_PATH,
      });
  });
  // With a home of its own, a rustup on the machine has no toolchain to offer in the place of this one.
  return {
    programs: path.join(folder, "programs"),
    env: { RUSTUP_HOME: path.join(folder, "no-rustup"), CARGO_HOME: path.join(folder, "cargo-home") },
  };
}
