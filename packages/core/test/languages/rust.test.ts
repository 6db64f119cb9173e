import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { stopServers } from "@serena/core/adapter";
import { writeFiles } from "@serena/testing";
import { installRust } from "@serena/testing/toolchains";
import { describe, expect, test } from "vitest";
import { exploreTests } from "../explore-behaviour.ts";
import { failure, found, useSandbox } from "../use-sandbox.ts";
import { caseTests } from "./case-tests.ts";
import { RUST_CASES } from "./rust-cases.ts";
import { RUST } from "./rust-shop.ts";

const toolchains = [installRust];

const manifest = (name: string, more = "") =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;

describe("explore", () => exploreTests("rust", RUST, { toolchains }));

describe("rename, delete and move", () =>
  caseTests(RUST_CASES, {
    toolchains,
    frame: (paths) => ({
      ".gitignore": "target\n",
      "Cargo.toml": manifest("one", '[lib]\npath = "one/lib.rs"\n[features]\nextra = []\n'),
      "one/lib.rs": [...new Set(paths.flatMap((it) => /c\d+/.exec(it)?.[0] ?? []))]
        .map((name) => `pub mod ${name};\n`)
        .join(""),
    }),
    builds: ["cargo check --all-targets --all-features", "cargo test --doc"],
  }));

describe("a Cargo project", () => {
  const kit = useSandbox({ toolchains });

  test("is checked by rustc, in the crates that depend on an edit too", async () => {
    kit.sandbox.project({ "Cargo.toml": manifest("beside"), "src/lib.rs": "pub struct Far;\n" }, "beside");
    const { root, serena } = kit.open({
      "Cargo.toml": '[workspace]\nmembers = ["a", "b"]\nresolver = "2"\n',
      "a/Cargo.toml": manifest("a", '[dependencies]\nbeside = { path = "../../beside" }\n'),
      "a/src/lib.rs":
        "pub use beside::Far;\n#[derive(Clone, Copy)]\npub struct Coin;\n#[cfg(windows)]\nmod win;\n",
      "a/src/win.rs": "fn broken() -> u8 {}\n",
      "b/Cargo.toml": manifest("b", '[dependencies]\na = { path = "../a" }\n'),
      "b/src/lib.rs": "pub fn twice(c: a::Coin) -> [a::Coin; 2] {\n    [c, c]\n}\n",
    });
    const diagnose = async (relative_path: string) =>
      (await serena.call("get_diagnostics_for_file", { relative_path })).text;
    expect(await diagnose("b/src/lib.rs")).toMatch(/no diagnostics$/);
    expect(await diagnose("a/src/win.rs")).toMatch(/cannot be ruled out\nNot checked.*cfg/);
    const edit = { relative_path: "a/src/lib.rs", needle: ", Copy", repl: "", mode: "literal" } as const;
    expect((await serena.call("replace_content", edit)).text).toMatch(
      /1 new error.*b\/src\/lib\.rs.*moved value/s,
    );
    expect(await diagnose("b/src/lib.rs")).toMatch(/moved value/);
    expect(existsSync(path.join(root, "target"))).toBe(false);
  });

  test("follows its manifest, lists an implementation under a cfg, and keeps its build across a restart", async () => {
    const { root, serena } = kit.open({
      "Cargo.toml": manifest("shapes"),
      "src/lib.rs":
        "pub trait Shape {}\npub struct Square;\n#[cfg(windows)]\nimpl Shape for Square {}\npub fn f() { dep::far() }\n",
      "dep/Cargo.toml": manifest("dep"),
      "dep/src/lib.rs": "pub fn far() {}\n",
    });
    const declaration = () =>
      serena.call("find_declaration", { relative_path: "src/lib.rs", regex: "(far)" });
    await expect(declaration()).rejects.toMatchObject(failure("not_found"));
    writeFiles(root, { "Cargo.toml": manifest("shapes", '[dependencies]\ndep = { path = "dep" }\n') });
    expect((await declaration()).data.symbol.path).toBe("dep/src/lib.rs");
    const { text } = await serena.call("find_implementations", {
      name_path: "Shape",
      relative_path: "src/lib.rs",
    });
    expect(text).toContain("impl Shape for Square");

    await serena.call("get_diagnostics_for_file", { relative_path: "src/lib.rs" });
    await stopServers();
    const builds = path.join(kit.sandbox.stateDir, "builds");
    expect(readdirSync(builds, { recursive: true }).join()).toContain("libdep-");
  });

  test("says how to get rust-analyzer", async () => {
    const PATH = `${path.join(kit.sandbox.folder, "bin")}:/usr/bin:/bin`;
    const { serena } = kit.open(RUST.files, { env: { PATH } });
    await expect(found(serena, "tax")).rejects.toMatchObject(
      failure("language_off", /rust-analyzer is not on PATH.*rustup component add/s),
    );
  });
});
