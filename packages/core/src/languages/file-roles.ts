export type FileRole = "product" | "tests" | "examples" | "benchmarks" | "docs" | "configuration";

/** The names that projects in any language give to what is not the product. The outermost folder decides. */
const FOLDERS: [FileRole, RegExp][] = [
  ["tests", /^(tests?|specs?|e2e|integrations|testdata|fixtures|__\w+__|\w+[-_]tests|tests?[-_]d)$/i],
  ["examples", /^_?(examples?|samples?|demos?|playgrounds?)$/i],
  ["benchmarks", /^(bench|benches|benchmarks?)$/i],
  ["docs", /^(docs?|website)$/i],
  ["configuration", /^(\..+|scripts)$/],
];

const FILES: [FileRole, RegExp][] = [
  ["tests", /^(test_.*|tests?|conftest)\.\w+$|[._-](test|spec)(-d)?\.\w+$|[a-z]Tests?\.\w+$|^test-setup\./],
  ["examples", /\.stories\.\w+$/],
  ["benchmarks", /[._]bench(mark)?\.\w+$/],
  ["configuration", /^\.|\.(config|setup|conf)(\.\w+)+$|^(setup|noxfile)\.py$|^(gulp|grunt)file\./i],
];

/**
 * What a file is for, by its path below `scope`: to someone who asks about `tests/`, its files are the product.
 * `folder` is the one that decides, if any does.
 */
export function roleOfFile(file: string, scope = ""): { role: FileRole; folder?: string } {
  const parts = file.split("/");
  const first = scope ? scope.split("/").length : 0;
  for (let i = 0; i < parts.length - 1; i++) {
    const role = FOLDERS.find(([, names]) => names.test(parts[i] ?? ""))?.[0];
    if (role) return i < first ? { role: "product" } : { role, folder: parts.slice(0, i + 1).join("/") };
  }
  const role = file !== scope && FILES.find(([, names]) => names.test(parts.at(-1) ?? ""))?.[0];
  return { role: role || "product" };
}
