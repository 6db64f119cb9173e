import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "@serena/testing";
import { installRust, variablesFor } from "@serena/testing/toolchains";
import { execa } from "execa";
import type { Definition } from "../definition.ts";
import type { Language, Project } from "../project.ts";
import { succeeds } from "./commands.ts";
import { definitionsBy, fieldOf, type SyntaxNode } from "./grammar-definitions.ts";

const KINDS: Record<string, Definition["kind"]> = {
  function_item: "function",
  function_signature_item: "function",
  macro_definition: "function",
  field_declaration: "field",
  enum_variant: "field",
  const_item: "field",
  static_item: "field",
  struct_item: "type",
  enum_item: "type",
  union_item: "type",
  trait_item: "type",
  type_item: "type",
  associated_type: "type",
  type_parameter: "parameter",
};

function defined(node: SyntaxNode) {
  if (/^(parameter|let_declaration|let_condition|for_expression)$/.test(node.type)) {
    const kind = node.type === "parameter" ? ("parameter" as const) : ("local" as const);
    return fieldOf(node, "pattern")
      .flatMap((pattern) => pattern.descendantsOfType("identifier"))
      .flatMap((name) =>
        name && /^[a-z_]/.test(name.text) && !/^scoped/.test(name.parent?.type ?? "") ? { name, kind } : [],
      );
  }
  const isMember = /^(impl|trait)_item$/.test(node.parent?.parent?.type ?? "");
  const kind = KINDS[node.type] === "function" && isMember ? "method" : KINDS[node.type];
  return kind ? fieldOf(node, "name").map((name) => ({ name, kind })) : [];
}

/** rust-analyzer names a block `impl<T> Display for Point<T>`. */
function scope(node: SyntaxNode): string | undefined {
  if (node.type === "mod_item") return fieldOf(node, "name")[0]?.text;
  if (node.type !== "impl_item") return undefined;
  const [generics = "", trait, type] = ["type_parameters", "trait", "type"].map(
    (it) => fieldOf(node, it)[0]?.text,
  );
  return `impl${generics} ${trait ? `${trait} for ` : ""}${type}`;
}

const rust: Language = {
  servers: ["rust"],
  files: ["*.rs"],
  lineComment: "//",
  toolchain: installRust,
  definitions: definitionsBy({ name: "rust", defined, scope }),
};

/** With the features of a nightly compiler, benchmarks build too, and doctests need not be linked. */
const NIGHTLY = 'RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS="-Zunstable-options --no-run"';

const cargo = (args: string) =>
  succeeds(`${NIGHTLY} cargo ${args} --target-dir "$SCRATCH/target" --offline --quiet`);

/** A crate with two features, a build script, code for old compilers under `cfg`, and doctests. */
export const semver: Project = {
  name: "semver",
  version: "1.0.26",
  language: rust,
  renameTarget: 0.8,
  sources: ["src/*.rs"],
  async install(folder) {
    const env = variablesFor([await installRust()]);
    // Cargo unpacks a crate only as a dependency of another.
    const fetcher = path.join(folder, "fetcher");
    writeFiles(fetcher, {
      "Cargo.toml": `[workspace]\n[package]\nname = "fetcher"\n[dependencies]\nsemver = "=${semver.version}"\n`,
      "src/lib.rs": "",
    });
    await execa("cargo", ["vendor"], { cwd: fetcher, env });
    cpSync(path.join(fetcher, "vendor", "semver"), folder, { recursive: true });
    for (const name of ["fetcher", ".cargo-checksum.json"])
      rmSync(path.join(folder, name), { recursive: true });
    writeFiles(folder, { ".gitignore": "target/\n" });
    await execa("cargo", ["fetch", "--locked"], { cwd: folder, env });
  },
  checks: [
    cargo("check --all-targets --all-features"),
    cargo("check --no-default-features"),
    cargo("test --doc"),
  ],
};
