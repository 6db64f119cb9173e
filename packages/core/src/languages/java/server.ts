import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { programIn } from "../../support/launch/tool-folders.js";
import { toolchainOf } from "../generic/toolchain.js";
import type {
  Environment,
  Launch,
  LaunchContext,
  ProjectFacts,
  ServerDefinition,
  Variables,
} from "../language.js";
import { ClassFiles } from "./class-files.js";
import { JdtlsDriver, UNREAD } from "./driver.js";
import { BUNDLED_JAVA, jdtlsOnPath, NO_LOMBOK, prepare } from "./install.js";
import { BUILD_FILES, claimWorkspace, sourceRootsOf } from "./workspace.js";

type Settings = Record<string, unknown>;

export const jdtls: ServerDefinition = {
  prepare,
  launch,
  answers: {
    // Right behind `::` or `->`, jdtls takes the operator, and gives the method of the functional interface.
    definitions: (line, places) =>
      line.definitions(
        places.map((it) =>
          /^(::|->)$/.test(it.source.text.slice(it.start - 2, it.start))
            ? { ...it, start: it.start + 1 }
            : it,
        ),
      ),
  },
  readsClosedFiles: true,
  infersReturnTypes: false,
  whyIncomplete(diagnostics) {
    const messages = diagnostics.map(({ message }) => String(message));
    if (messages[0]?.startsWith(UNREAD)) return messages[0];
    return messages.some((it) => /only (syntax|JDK).* reported|until the build path/.test(it))
      ? "it is on no class path that jdtls has imported, so only its syntax is checked"
      : undefined;
  },
};

export function environment(project: ProjectFacts, variables: Variables): Environment {
  const own = settingsOf(project);
  const isInstalled = own.jdtls_path ?? jdtlsOnPath(variables);
  const usesLombok = () =>
    project.files.some((file) => BUILD_FILES.test(file) && /lombok/.test(project.tryRead(file)?.text ?? ""));
  return {
    ...toolchainOf({ name: "java", extensions: [] }, project.root, variables),
    warning:
      isInstalled && !own.lombok_path && usesLombok()
        ? "jdtls does not see what Lombok generates. Set ls_specific_settings.java.lombok_path to a Lombok jar."
        : undefined,
  };
}

function settingsOf(project: ProjectFacts): Settings {
  return (project.serverSettings.java ?? {}) as Settings;
}

async function launch({ project, env, folder, cache }: LaunchContext): Promise<Launch> {
  const roots = sourceRootsOf(project);
  return {
    env: { JAVA_HOME: env.JAVA_HOME },
    argv([java = "", ...given]) {
      const after = (flag: string) => given[given.indexOf(flag) + 1] ?? "";
      const inputs = [java, after("-jar"), settingsOf(project), roots];
      const workspace = claimWorkspace(cache(), project, inputs, after("-configuration"));
      const folders: Settings = { "-configuration": "config", "-data": "data" };
      const args = given.map((word, i) => {
        const name = folders[given[i - 1] ?? ""];
        return typeof name === "string" ? path.join(workspace, name) : word;
      });
      return [
        java === BUNDLED_JAVA ? bundledJava(after("-jar")) : java,
        // Java takes its home folder from the system, and Serena looks for Maven's settings in this one.
        ...(env.HOME ? [`-Duser.home=${env.HOME}`] : []),
        ...args.filter((word) => !word.endsWith(`${path.sep}${NO_LOMBOK}`) && word !== "-Dlog.level=ALL"),
      ];
    },
    options: (theirs) => merged(theirs, optionsFor(project, roots)),
    drive: (notify) => new JdtlsDriver(notify, new ClassFiles(cache()), { root: project.root, folder }),
  };
}

/** In Serena's download, `jre/VERSION` lies beside `server`. */
function bundledJava(launcher: string): string {
  const runtimes = path.resolve(launcher, "../../../jre");
  return programIn(path.join(runtimes, readdirSync(runtimes)[0] ?? "", "bin"), "java");
}

function optionsFor(project: ProjectFacts, roots: string[]): Settings {
  const first = project.files.find((file) => file.endsWith(".java")) ?? "";
  // jdtls writes its filters for `node_modules` and `.git` into an Eclipse project's own file, unless they are there.
  const lacksFilters = project.files.some(
    (file) => /(^|\/)\.project$/.test(file) && !project.tryRead(file)?.text.includes("JAVA_LANGUAGE_SERVER"),
  );
  // Of two builds jdtls would take Gradle's, which must first be downloaded and run.
  const prefersMaven = project.files.includes("pom.xml") && !settingsOf(project).gradle_import_enabled;
  const java = {
    ...(prefersMaven &&
      settingsOf(project).maven_import_enabled !== false && { import: { gradle: { enabled: false } } }),
    // A build would write classes into the project, and run its annotation processors.
    autobuild: { enabled: settingsOf(project).autobuild_enabled === true },
    edit: { validateAllOpenBuffersOnChanges: false },
    references: { includeAccessors: false },
    // What Lombok generates has no text that could be shown or replaced.
    symbols: { includeGeneratedCode: false },
    trace: { server: "off" },
    project: {
      ...(roots.length > 0 && { sourcePaths: roots }),
      ...(lacksFilters && { resourceFilters: [] }),
    },
  };
  return {
    settings: { java },
    extendedClientCapabilities: { classFileContentsSupport: true },
    // Without a build file, jdtls makes a project only for a file that is open at its start.
    ...(roots.length > 0 && { triggerFiles: [pathToFileURL(path.join(project.root, first)).href] }),
  };
}

function merged(base: unknown, more: Settings): Settings {
  const isObject = (value: unknown): value is Settings =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  const result = isObject(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(more))
    result[key] = isObject(value) ? merged(result[key], value) : value;
  return result;
}
