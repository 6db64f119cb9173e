import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { toolsFolder } from "../../support/launch/tool-folders.js";
import { installFromNpm } from "../install.js";
import type { Preparation, ProjectFacts, ServerDefinition } from "../language.js";
import { readManifest } from "../typescript/configs.js";
import { servers } from "../typescript/servers.js";

/** From 3.1 on the plugin no longer reads Vue 2. */
const PLUGIN = { current: "3.3.14", vue2: "3.0.10" };

const tsserver = servers.typescript as ServerDefinition;

/**
 * The plugin runs the modules that `vueCompilerOptions.plugins` names. For a project that is not trusted, this one
 * stands before it and takes that setting away.
 */
const guardScript = (modules: string) => `
const load = require("node:module").createRequire(${JSON.stringify(`${modules}${path.sep}`)});
const { prototype } = load("@vue/language-core").CompilerOptionsResolver;
const { addConfig } = prototype;
prototype.addConfig = function (options, folder) {
  const { plugins, ...rest } = options ?? {};
  return addConfig.call(this, rest, folder);
};
module.exports = load("@vue/typescript-plugin");
`;

/**
 * tsserver with Vue's plugin, which answers for scripts and components alike. Serena 2.1's own `vue` runs the same
 * beside a second server for markup, takes no command for either, and sleeps for 8 s at its start.
 */
export const server: ServerDefinition = {
  ...tsserver,
  runsAs: "typescript",
  helperFiles: /@vue[\\/]language-core[\\/]types[\\/]|[\\/]\.vue-global-types[\\/]/,
  async prepare(preparation) {
    const { project, own } = preparation;
    const settings = await tsserver.prepare({
      ...preparation,
      own: { ...(project.serverSettings.typescript as object | undefined), ...own },
    });
    const options = settings.initializationOptions as { plugins?: object[] };
    const plugin = { ...(await installPlugin(preparation)), languages: ["vue"] };
    return {
      ...settings,
      initializationOptions: { ...options, plugins: [...(options.plugins ?? []), plugin] },
    };
  },
};

async function installPlugin(preparation: Preparation): Promise<{ name: string; location: string }> {
  const { own, home, isTrusted, project } = preparation;
  const version = String(
    own.vue_language_server_version ?? (usesVue2(project) ? PLUGIN.vue2 : PLUGIN.current),
  );
  const location = path.join(toolsFolder(home), `vue-${version}`);
  const modules = await installFromNpm(location, [`@vue/typescript-plugin@${version}`], preparation);
  if (isTrusted) return { name: "@vue/typescript-plugin", location };
  const name = "vue-without-project-plugins";
  mkdirSync(path.join(preparation.folder, "node_modules", name), { recursive: true });
  writeFileSync(path.join(preparation.folder, "node_modules", name, "index.js"), guardScript(modules));
  return { name, location: preparation.folder };
}

function usesVue2(project: ProjectFacts): boolean {
  const majors = project.files
    .filter((file) => path.posix.basename(file) === "package.json")
    .flatMap((file) => {
      const { dependencies, devDependencies } = readManifest(project, file) ?? {};
      return /\d+/.exec(dependencies?.vue ?? devDependencies?.vue ?? "") ?? [];
    });
  return majors.length > 0 && majors.every((major) => major === "2");
}
