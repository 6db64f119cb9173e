import ignore from "ignore";
import { parse } from "smol-toml";
import type { ProjectFacts } from "../language.js";

/** Those of ty's default exclusions that can hold a project's own code. */
const DEFAULTS = ["_build", "buck-out", "dist", "venv", "__pypackages__"].map((folder) => `**/${folder}/`);

const known = new WeakMap<ProjectFacts, (file: string) => boolean>();

/** ty reports no errors for a file that its settings leave out, and does not say that it has left it out. */
export function whyTySkips(file: string, project: ProjectFacts): string | undefined {
  const isExcluded = known.get(project) ?? readExclusions(project);
  known.set(project, isExcluded);
  return isExcluded(file) ? "ty's src settings leave it out" : undefined;
}

function readExclusions({ tryRead }: ProjectFacts): (file: string) => boolean {
  type Settings = { src?: { include?: string[]; exclude?: string[] } };
  // These are ignore patterns that always start at the root.
  const rules = (patterns: string[]) =>
    ignore({ ignorecase: false }).add(patterns.map((it) => it.replace(/^(!?)(\.?\/)?/, "$1/")));
  try {
    const own = tryRead("ty.toml");
    const { tool } = parse(own ? "" : (tryRead("pyproject.toml")?.text ?? "")) as {
      tool?: { ty?: Settings };
    };
    const { include, exclude = [] } = ((own ? parse(own.text) : tool?.ty) as Settings | undefined)?.src ?? {};
    const [included, excluded] = [
      include && !include.includes(".") && rules(include),
      rules([...DEFAULTS, ...exclude]),
    ];
    return (file) => excluded.ignores(file) || (!!included && !included.ignores(file));
  } catch {
    // ty goes on with its defaults when it cannot read its settings.
    return (file) => rules(DEFAULTS).ignores(file);
  }
}
