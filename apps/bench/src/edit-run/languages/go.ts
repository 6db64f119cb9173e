import { cpSync } from "node:fs";
import { installGo, variablesFor } from "@serena/testing/toolchains";
import { execa } from "execa";
import type { Definition } from "../definition.ts";
import type { Language, Project } from "../project.ts";
import { succeeds } from "./commands.ts";
import { definitionsBy, fieldOf, isWithin, type SyntaxNode } from "./grammar-definitions.ts";

const KINDS: Record<string, Definition["kind"]> = {
  function_declaration: "function",
  method_declaration: "method",
  method_elem: "method",
  field_declaration: "field",
  const_spec: "field",
  var_spec: "field",
  type_spec: "type",
  type_alias: "type",
  parameter_declaration: "parameter",
  variadic_parameter_declaration: "parameter",
  type_parameter_declaration: "parameter",
};

function defined(node: SyntaxNode) {
  if (
    /^(short_var_declaration|range_clause)$/.test(node.type) &&
    node.children.some((it) => it?.type === ":=")
  )
    return (fieldOf(node, "left")[0]?.namedChildren ?? []).flatMap((name) =>
      name ? { name, kind: "local" as const } : [],
    );
  const kind = /^(const|var)_spec$/.test(node.type) && isWithin(node, /^block$/) ? "local" : KINDS[node.type];
  const names = fieldOf(node, "name").filter(
    ({ text }) => kind !== "function" || !/^(main|init)$/.test(text),
  );
  return kind ? names.map((name) => ({ name, kind })) : [];
}

const go: Language = {
  servers: ["go"],
  files: ["*.go"],
  lineComment: "//",
  toolchain: installGo,
  definitions: definitionsBy({ name: "go", defined }),
};

/** One system for each of its backends, and each that has files of its own. */
const SYSTEMS = "linux windows darwin freebsd openbsd netbsd dragonfly solaris plan9".split(" ");

/** One interface with a backend for each family of systems. Its tests wait on timers, so they are only compiled. */
export const fsnotify: Project = {
  name: "fsnotify",
  version: "1.9.0",
  language: go,
  renameTarget: 0.8,
  sources: ["*.go", ":!*_test.go"],
  async install(folder) {
    const run = execa({ cwd: folder, env: variablesFor([await installGo()]) });
    const module = `github.com/fsnotify/fsnotify@v${fsnotify.version}`;
    const { stdout } = await run("go", ["mod", "download", "-json", module]);
    cpSync(JSON.parse(stdout).Dir, folder, { recursive: true });
    await run("chmod", ["-R", "u+w", "."]);
    await run("go", ["mod", "download"]);
  },
  checks: SYSTEMS.map((system) =>
    succeeds(`GOOS=${system} GOARCH=amd64 go ${system === "plan9" ? "build" : "vet -bools"} ./...`),
  ),
};
