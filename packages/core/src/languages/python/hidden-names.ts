import type { Analysis } from "../analysis.js";
import { bindingsIn } from "../imports.js";
import type { Objection } from "../language.js";
import { locationOf } from "../syntax/nodes.js";
import { type SyntaxNode, withTree } from "../syntax/parser.js";
import { imports } from "./imports.js";
import { partsOf, resolveRelative } from "./module-names.js";
import { boundIn } from "./top-level.js";

/**
 * Importing `pkg.table` sets the attribute `table` on `pkg`, and so overwrites any `table` that `pkg/__init__.py`
 * binds. No checker sees that. The one safe case is `from .table import table`, which binds the name again
 * afterwards. `isTakenFrom` tells whether an import becomes that with the move.
 */
export async function hiddenNames(
  analysis: Analysis,
  target: string,
  isTakenFrom: (module: string, name: string) => boolean,
): Promise<Objection[]> {
  const parts = partsOf(target);
  const found: Objection[] = [];
  for (const [i, name] of parts.entries()) {
    const module = parts.slice(0, i + 1).join("/");
    const init = analysis.tryRead([...parts.slice(0, i), "__init__.py"].join("/"));
    if (!init || analysis.tryRead(`${module}.py`) || analysis.hasFolder(module)) continue;
    const assigned = (root: SyntaxNode) =>
      boundIn(root)
        .filter((it) => !it.isImport && it.name.text === name)
        .map((it) => locationOf(init, it.name));
    const places = (await withTree(init.path, init.text, assigned)) ?? [];
    for (const binding of await bindingsIn(imports, init)) {
      const from = (
        binding.module.startsWith(".")
          ? resolveRelative(init.path, binding.module)
          : binding.module.split(".")
      ).join("/");
      const isStarred =
        binding.imported === "*" && analysis.holders(name, init.path).some((it) => isModuleOf(from, it.path));
      const isSafe = i === parts.length - 1 && isTakenFrom(from, name);
      if ((binding.local === name || isStarred) && !isSafe) places.push({ source: init, ...binding.item });
    }
    found.push(
      ...places.map((at) => ({ at, reason: `importing the new module would overwrite this ${name}` })),
    );
  }
  return found;
}

/** Whether a module's name, with `/` between its parts, can stand for a file. */
export function isModuleOf(module: string, file: string): boolean {
  return `/${partsOf(file).join("/")}`.endsWith(`/${module}`);
}
