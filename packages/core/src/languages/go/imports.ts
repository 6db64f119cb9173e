import type { Binding, ImportSyntax } from "../moving.js";
import { childrenOf, spanOf } from "../syntax/nodes.js";

/** An unused import is an error in Go, so a delete takes along those that only it needed. */
export const imports: ImportSyntax = {
  read: (root, source) =>
    childrenOf(root)
      .filter(({ type }) => type === "import_declaration")
      .flatMap((statement) =>
        statement.descendantsOfType("import_spec").flatMap((item): Binding | [] => {
          const literal = item?.childForFieldName("path");
          if (!item || !literal) return [];
          const module = literal.text.slice(1, -1);
          const local = item.childForFieldName("name")?.text ?? usualName(module);
          return {
            source,
            module,
            local,
            imported: /^[._]$/.test(local) ? "*" : "",
            isUnconditional: true,
            statement: spanOf(statement),
            item: spanOf(item),
            moduleSpan: { start: literal.startIndex + 1, end: literal.endIndex - 1 },
          };
        }),
      ),
  print: (list) =>
    list.map(({ module, local }) => `import ${local === usualName(module) ? "" : `${local} `}"${module}"`),
  gapBefore: () => 1,
  headerEnd: (root) => childrenOf(root).find(({ type }) => type === "package_clause")?.endIndex ?? 0,
  isNeededUnnamed: ({ module }) => module === "C",
};

/** `yaml` for `example.test/go-yaml.v3` and for `example.test/yaml/v3`. The check refuses a delete if it is another. */
function usualName(module: string): string {
  return /\w*$/.exec(module.replace(/[./]v\d+$/, ""))?.[0] ?? "";
}
