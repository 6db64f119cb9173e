import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "@serena/testing";
import { installClangd, unpackDebianSource } from "@serena/testing/toolchains";
import type { Definition } from "../definition.ts";
import type { Language, Project } from "../project.ts";
import { succeeds } from "./commands.ts";
import { definitionsBy, fieldOf, type Grammar, isWithin, type SyntaxNode } from "./grammar-definitions.ts";

const DATABASE = "compile_commands.json";

const KINDS: Record<string, Definition["kind"]> = {
  class_specifier: "type",
  struct_specifier: "type",
  union_specifier: "type",
  enum_specifier: "type",
  enumerator: "field",
  preproc_def: "field",
  preproc_function_def: "function",
};

/** A function counts where its body is, and so do its parameters. A pure virtual method has only its declaration. */
const defined: Grammar["defined"] = (node) => {
  const kind = KINDS[node.type];
  if (kind) {
    const isDefined = kind !== "type" || fieldOf(node, "body").length > 0;
    return isDefined ? fieldOf(node, "name").map((name) => ({ name, kind })) : [];
  }
  if (node.type === "type_parameter_declaration")
    return node.namedChildren.flatMap((name) => (name ? { name, kind: "parameter" } : []));
  if (!/^(function_definition|type_definition|(field_|(optional_)?parameter_)?declaration)$/.test(node.type))
    return [];
  return fieldOf(node, "declarator").flatMap((declarator) => {
    const { name, label, isFunction } = declared(declarator);
    // A constructor has no type, and its class's name.
    const own = fieldOf(node, "type").length > 0 && kindOf(node, isFunction, label);
    return own && /^(\w+_)?identifier$/.test(name.type) ? { name, kind: own, label } : [];
  });
};

function kindOf(node: SyntaxNode, isFunction: boolean, label: string): Definition["kind"] | undefined {
  if (node.type === "type_definition") return "type";
  if (node.type.includes("parameter"))
    return isWithin(node, /^function_definition$/) || node.parent?.type === "template_parameter_list"
      ? "parameter"
      : undefined;
  if (node.type === "function_definition" || (isFunction && /=\s*0;$/.test(node.text)))
    return label.includes("::") || isWithin(node, /^field_declaration_list$/) ? "method" : "function";
  if (isWithin(node, /^compound_statement$/)) return "local";
  return isFunction ? undefined : "field";
}

/** The name in a declarator, and the same with its class. */
function declared(declarator: SyntaxNode) {
  let [name, isFunction] = [declarator, false];
  while (name.type.endsWith("declarator")) {
    isFunction ||= name.type === "function_declarator";
    const inner = fieldOf(name, "declarator")[0] ?? name.lastNamedChild;
    if (!inner) break;
    name = inner;
  }
  const label = name.text;
  while (name.type === "qualified_identifier" && name.lastNamedChild) name = name.lastNamedChild;
  return { name, label, isFunction };
}

const cpp: Language = {
  servers: ["cpp"],
  files: ["*.cpp", "*.h"],
  lineComment: "//",
  toolchain: installClangd,
  serverSettings: ({ programs }) => ({ cpp: { ls_path: path.join(programs, "clangd") } }),
  definitions: definitionsBy({
    name: "cpp",
    // The macro in `class LIB_API Cart`.
    readable: (text) =>
      text.replace(/(?<=\bclass )[A-Z][A-Z\d_]+(?= \w)/g, (word) => " ".repeat(word.length)),
    defined,
    scope: (node) => (node.type === "namespace_definition" ? fieldOf(node, "name")[0]?.text : undefined),
  }),
  relocate(installed, root) {
    const file = path.join(root, DATABASE);
    writeFileSync(
      file,
      readFileSync(file, "utf8").replaceAll(installed, () => root),
    );
  },
};

const UNITS = ["tinyxml2.cpp", "xmltest.cpp", "contrib/html5-printer.cpp"];

/** Virtual methods, overloads, templates, and assertions that only a debug build compiles. */
export const tinyxml2: Project = {
  name: "tinyxml2",
  version: "9.0.0",
  language: cpp,
  renameTarget: 0.8,
  sources: ["tinyxml2.cpp", "tinyxml2.h"],
  async install(folder) {
    await unpackDebianSource(folder, `tinyxml2=${tinyxml2.version}+dfsg-3.1`);
    const entries = UNITS.map((file) => ({ directory: folder, file, command: `c++ -c ${file}` }));
    writeFiles(folder, { [DATABASE]: JSON.stringify(entries, null, 2), ".gitignore": ".cache/\n" });
  },
  checks: [
    succeeds(`g++ -fsyntax-only ${UNITS.join(" ")}`),
    // The tests write beside their resources.
    succeeds(
      'g++ -DTINYXML2_DEBUG -o "$SCRATCH/xmltest" tinyxml2.cpp xmltest.cpp && cp -R resources "$SCRATCH" && ' +
        'cd "$SCRATCH" && mkdir -p resources/out && ./xmltest',
    ),
  ],
};
