import path from "node:path";
import { toolsFolder } from "../../support/launch/tool-folders.js";
import { installFromNpm, installFromPyPI, tapped } from "../install.js";
import type { Preparation, ProjectFacts, ServerDefinition } from "../language.js";
import { launchPyright, launchTy } from "./launch.js";
import { whyTySkips } from "./ty-excludes.js";

const TY = "1.5.0";

/** The version that Serena 2.1 installs itself. */
const PYRIGHT = "1.1.403";

/** Where memory is plenty, V8 lets a heap grow to four times what is alive. This sets no upper limit. */
const LEAN_HEAP = ["--max-semi-space-size=16", "--heap-growing-percent=40"];

export const servers: Record<string, ServerDefinition> = {
  python_ty: {
    prepare: (preparation) =>
      tapped(preparation, async () => [
        await installFromPyPI("ty", String(preparation.own.ty_version ?? TY), preparation),
      ]),
    launch: launchTy,
    readsClosedFiles: true,
    checksClosedFiles: true,
    whySkipped: whyTySkips,
    infersReturnTypes: false,
  },
  python: {
    prepare: (preparation) => tapped(preparation, () => installPyright(preparation)),
    launch: launchPyright,
    reload: (request) => request("workspace/executeCommand", { command: "pyright.restartserver" }),
  },
};

/** ty, unless the project or the user has set pyright up: its paths and rules are then the ones that count. */
export function chooseServers({ tryRead, serverSettings }: ProjectFacts): string[] {
  if (serverSettings.python_ty) return ["python_ty"];
  const project = tryRead("pyproject.toml")?.text ?? "";
  const hasTy = /^\[tool\.ty\b/m.test(project) || !!tryRead("ty.toml");
  const hasPyright = /^\[tool\.pyright\b/m.test(project) || !!tryRead("pyrightconfig.json");
  return serverSettings.python || (hasPyright && !hasTy) ? ["python"] : ["python_ty", "python"];
}

/** Serena would run pyright through uvx on a Python that it downloads. npm has the same program, unwrapped. */
async function installPyright(preparation: Preparation): Promise<string[]> {
  const version = String(preparation.own.pyright_version ?? PYRIGHT);
  const folder = path.join(toolsFolder(preparation.home), `pyright-${version}`);
  const modules = await installFromNpm(folder, [`pyright@${version}`], preparation);
  return [process.execPath, ...LEAN_HEAP, path.join(modules, "pyright", "langserver.index.js")];
}
