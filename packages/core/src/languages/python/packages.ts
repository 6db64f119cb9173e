import { existsSync } from "node:fs";
import path from "node:path";
import { ancestors } from "../../support/paths.js";
import type { EntryPoint, ProjectFacts } from "../language.js";

/** pyright ships typeshed beside itself, and ty unpacks its copy into a cache. */
const STUBS = /\/(typeshed-fallback|vendored\/typeshed\/\w+)\/(stdlib|stubs)\/.*\.pyi$/;

const EXPORT = /^from\s+([\w.]+)\s+import\s+(\([^)]*\)|.*)|^(?:async def|def|class)\s+(\w+)/gm;

/** A server's stubs, an environment's packages, and the standard library, which is the folder that holds `os.py`. */
export function isInstalled(file: string): boolean {
  const isLibrary = (folder: string) => {
    const name = path.basename(folder);
    if (/^(site|dist)-packages$/.test(name))
      return /^(lib|(python|pypy)[\d.]*t?)$/i.test(path.basename(path.dirname(folder)));
    return /^(Lib|(python|pypy)3[\d.]*t?)$/.test(name) && existsSync(path.join(folder, "os.py"));
  };
  return STUBS.test(file.replaceAll("\\", "/")) || ancestors(path.dirname(file)).some(isLibrary);
}

/** The `__init__.py` of each package that is not part of another. */
export function entryPoints({ files, tryRead }: ProjectFacts): EntryPoint[] {
  const packages = new Set(files.filter((file) => path.posix.basename(file) === "__init__.py"));
  const isInner = (file: string) =>
    ancestors(path.posix.dirname(file))
      .slice(1)
      .some((folder) => packages.has(path.posix.join(folder, "__init__.py")));
  return [...packages]
    .filter((file) => !isInner(file))
    .map((file) => ({
      path: file,
      exports: exportsOf(tryRead(file)?.text ?? "", path.posix.basename(path.posix.dirname(file))),
    }));
}

/** `__all__`, or else what the file defines and what it imports from its own package. */
function exportsOf(text: string, own: string): string[] {
  const code = text.replace(/"""[\s\S]*?"""|#.*/g, "");
  const listed = /^__all__\b[^=\n]*=\s*[[(]([^\])]*)/m.exec(code)?.[1]?.match(/\w+/g);
  const names = [...code.matchAll(EXPORT)].flatMap(([, module = "", items = "", defined]) => {
    if (defined) return defined;
    if (!module.startsWith(".") && module.split(".")[0] !== own) return [];
    return items.trim() === "*" ? `* from ${module}` : (items.match(/\w+(?=\s*([,)]|$))/g) ?? []);
  });
  return [...new Set(listed ?? names)].filter((name) => !name.startsWith("_"));
}
