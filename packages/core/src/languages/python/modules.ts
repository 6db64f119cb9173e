import type { ModuleKeys } from "../module-keys.js";

const IMPORT =
  /\bfrom[ \t]+(\.*)([\w.]*)[ \t]+import\b[ \t]*(\([^)]*\)|(?:\\\r?\n|[^\n])*)|\bimport[ \t]+([\w., \t]+)/g;

/** Any folder may be on the search path, so a file goes by every dotted name that ends its path. */
export function modules(): ModuleKeys {
  return {
    provides({ path }) {
      const parts = path.replace(/(\/?__init__)?\.pyi?$/, "").split("/");
      return [`/${parts.join(".")}`, ...parts.map((_, i) => parts.slice(i).join("."))];
    },
    requires({ path, text }) {
      return [...text.matchAll(IMPORT)].flatMap(([, dots = "", module = "", names = "", plain]) => {
        // `import a.b` also binds `a`.
        if (plain)
          return (plain.match(/[\w.]+/g) ?? []).flatMap((name) =>
            name.split(".").map((_, i, all) => all.slice(0, i + 1).join(".")),
          );
        const parts = [...(dots ? path.split("/").slice(0, -dots.length) : []), ...(module ? [module] : [])];
        const keyOf = (...more: string[]) => (dots ? "/" : "") + [...parts, ...more].join(".");
        return [keyOf(), ...(names.match(/\w+/g) ?? []).map((name) => keyOf(name))];
      });
    },
  };
}
