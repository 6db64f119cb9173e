import path from "node:path";
import { type InstallContext, installOnce, runProgram } from "../../support/launch/installer.js";
import { findProgram } from "../../support/launch/plans.js";
import { toolsFolder } from "../../support/launch/tool-folders.js";
import type { ProjectSettings } from "../workspace/project-settings.js";
import { writeAddOn } from "./add-ons/add-on.js";
import { pyrightLauncher } from "./add-ons/pyright-launcher.js";
import { tsserverPlugin } from "./add-ons/tsserver-plugin.js";

type ServerSettings = Record<string, unknown>;

// The versions that Serena 1.7 and 2.1 install themselves.
const PYRIGHT = "1.1.403";
const TYPESCRIPT = "5.9.3";
const TYPESCRIPT_SERVER = "5.1.3";

/** Where memory is plenty, V8 lets a heap grow to four times what is alive. This sets no upper limit. */
const LEAN_HEAP = ["--max-semi-space-size=16", "--heap-growing-percent=40"];

export interface PreparedServer {
  /** Its `ls_specific_settings`. */
  settings: ServerSettings;
  /** Whether an add-on has it follow the log of changed files. */
  followsLog: boolean;
}

/** Serena's downloads, which all projects share. */
export function downloadsFolder(home: string): string {
  return path.join(toolsFolder(home), "language_servers");
}

/** Installs a server if core provides it. The user's own settings win. */
export async function prepareServer(
  server: string,
  settings: ProjectSettings,
  runFolder: string,
  context: InstallContext,
): Promise<PreparedServer> {
  const own = settings.serverSettings[server] ?? {};
  // Serena keeps a file of each additional folder open, and the text of an open file is not read from the disk.
  const followsLog = settings.additionalFolders.length === 0;
  if (server === "typescript")
    return { settings: await prepareTypeScript(own, settings.isTrusted, runFolder, context), followsLog };
  if (server === "python" && !hasCommand(own))
    return { settings: await preparePyright(own, runFolder, context), followsLog };
  return { settings: own, followsLog: false };
}

async function preparePyright(own: ServerSettings, runFolder: string, context: InstallContext) {
  // Serena would run pyright through uvx on a Python that it downloads. npm has the same program, unwrapped.
  const version = String(own.pyright_version ?? PYRIGHT);
  const folder = path.join(toolsFolder(context.home), `pyright-${version}`);
  const modules = await installPackages(folder, [`pyright@${version}`], own, context);
  const launcher = path.join(runFolder, "pyright-launcher.cjs");
  writeAddOn(launcher, pyrightLauncher, runFolder);
  const pyright = path.join(modules, "pyright", "langserver.index.js");
  return { ...own, ls_base_cmd: [process.execPath, ...LEAN_HEAP, launcher, pyright] };
}

async function prepareTypeScript(
  own: ServerSettings,
  isTrusted: boolean,
  runFolder: string,
  context: InstallContext,
) {
  const compiler = String(own.typescript_version ?? TYPESCRIPT);
  const wrapper = String(own.typescript_language_server_version ?? TYPESCRIPT_SERVER);
  // Serena 2.1 insists on finding the compiler where it would have installed it.
  const name =
    compiler === TYPESCRIPT && wrapper === TYPESCRIPT_SERVER ? "ts-lsp" : `ts-lsp-${compiler}-${wrapper}`;
  const folder = path.join(downloadsFolder(context.home), "static", "TypeScriptLanguageServer", name);
  const packages = [`typescript@${compiler}`, `typescript-language-server@${wrapper}`];
  const modules = await installPackages(folder, packages, own, context);

  const plugin = path.join(runFolder, "node_modules", "serena-kit-plugin");
  writeAddOn(path.join(plugin, "index.js"), tsserverPlugin, runFolder);

  const options = (own.initializationOptions ?? {}) as { tsserver?: object; plugins?: object[] };
  const command = [process.execPath, path.join(modules, "typescript-language-server", "lib", "cli.mjs")];
  return {
    // One tsserver answers in order, after the project has loaded. Serena would wait 5 s for that to be announced.
    indexing_start_grace: 0,
    ...(!hasCommand(own) && { ls_base_cmd: command }),
    ...own,
    initializationOptions: {
      disableAutomaticTypingAcquisition: true,
      ...options,
      plugins: [...(options.plugins ?? []), { name: path.basename(plugin), location: runFolder }],
      tsserver: {
        // While a project loads, the syntax server answers references from one file alone.
        useSyntaxServer: "never",
        // Serena 1.7 would run the repository's own node_modules/typescript.
        ...(!isTrusted && { path: path.join(modules, "typescript", "lib") }),
        ...options.tsserver,
      },
    },
  };
}

function hasCommand(own: ServerSettings): boolean {
  return Boolean(own.ls_path || own.ls_base_cmd);
}

async function installPackages(
  folder: string,
  packages: string[],
  own: ServerSettings,
  context: InstallContext,
) {
  await installOnce(folder, packages.join(" and "), context, async () => {
    const env = {
      ...context.env,
      PATH: [context.env.PATH, path.dirname(process.execPath)].join(path.delimiter),
    };
    const npm = findProgram("npm", env);
    if (!npm) throw new Error("npm is not on PATH");
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--omit=optional"];
    if (own.npm_registry) flags.push(`--registry=${own.npm_registry}`);
    await runProgram(npm, ["install", "--prefix", folder, ...flags, "--", ...packages], { ...context, env });
  });
  return path.join(folder, "node_modules");
}
