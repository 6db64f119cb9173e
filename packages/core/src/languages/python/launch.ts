import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { quote } from "shlex";
import { namesIn, textOf } from "../../support/try-read.js";
import type { Launch, LaunchContext } from "../language.js";
import { environment, sitePackagesOf } from "./environment.js";

/** What an interpreter says of itself. */
interface Python {
  prefix: string;
  /** As in `sys.version_info`. */
  version: number[];
  path: string[];
}

/** ty reads an environment without running it. It cannot see through a shim, such as pyenv's, or find the user's packages. */
export async function launchTy(context: LaunchContext): Promise<Launch> {
  const python = await pythonOf(context);
  const packageFolders = python?.path.filter(isPackageFolder) ?? [];
  const isVirtual = !!python && existsSync(path.join(python.prefix, "pyvenv.cfg"));
  const users = packageFolders.filter((folder) => !isVirtual && !folder.startsWith(python?.prefix ?? ""));
  const PYTHONPATH = [context.variables.PYTHONPATH ?? [], users].flat().join(path.delimiter);
  // The variable yields to the project's own settings, but can only name a virtual environment.
  const VIRTUAL_ENV = isVirtual ? python.prefix : undefined;
  const environment = python && !isVirtual ? { environment: { python: python.prefix } } : {};
  const exclude = context.project.unwalked
    // One pattern with a backslash in a name would void all these settings.
    .filter((file) => !file.includes("\\"))
    .map((file) => file.replace(/[^\w./-]/gu, "\\$&"));
  // By its own reading of ignore files, ty would pass over a tracked file that a rule matches.
  const src = { "respect-ignore-files": false, exclude };
  const ty = { diagnosticMode: "workspace", configuration: { ...environment, src } };
  return {
    env: { VIRTUAL_ENV, CONDA_PREFIX: undefined, ...(PYTHONPATH && { PYTHONPATH }) },
    configuration: { ty },
    packageFolders,
  };
}

/**
 * pyright runs the interpreter to learn its version and its search path, and with it every `.pth` file and
 * `sitecustomize.py`. It is given a script that prints the answers. It asks for the version with `-I`.
 */
export async function launchPyright(context: LaunchContext): Promise<Launch> {
  const python = await pythonOf(context);
  const searchPath = [
    ...(context.variables.PYTHONPATH?.split(path.delimiter) ?? []),
    ...(python?.path ?? []),
  ];
  const write = (name: string, text: string) => {
    writeFileSync(path.join(context.folder, name), text, { mode: 0o700 });
    return path.join(context.folder, name);
  };
  const version = write(
    "python-version.json",
    JSON.stringify(python?.version.length ? [...python.version, "final", 0] : []),
  );
  const paths = write(
    "python-paths.json",
    JSON.stringify({ path: searchPath, prefix: python?.prefix ?? "" }),
  );
  const pythonPath =
    process.platform === "win32"
      ? write("describe-python.cmd", `@if "%~1"=="-I" (type "${version}") else (type "${paths}")\r\n`)
      : write(
          "describe-python",
          `#!/bin/sh\nfile=${quote(paths)}\n[ "$1" = -I ] && file=${quote(version)}\nread -r line < "$file"\nprintf %s "$line"\n`,
        );
  return {
    configuration: { python: { pythonPath } },
    packageFolders: python?.path.filter(isPackageFolder) ?? [],
  };
}

function isPackageFolder(folder: string): boolean {
  return /(site|dist)-packages$/.test(folder);
}

async function pythonOf({ project, variables, env }: LaunchContext): Promise<Python | undefined> {
  const { folder, interpreter } = environment(project, variables);
  if (folder) return readEnvironment(folder);
  if (!interpreter) return undefined;
  // A shim goes by the folder in which it runs. `sys` is built in, so nothing is imported from there.
  const script = "import sys; print(sys.prefix, *sys.version_info[:3], *sys.path, sep='\\n')";
  const options = {
    cwd: project.root,
    env,
    extendEnv: false,
    stdin: "ignore",
    timeout: 10_000,
    reject: false,
  } as const;
  const { failed, stdout } = await execa(interpreter, ["-E", "-X", "utf8", "-c", script], options);
  if (failed) return undefined;
  const [prefix = "", ...lines] = stdout.split(/\r?\n/);
  return { prefix, version: lines.slice(0, 3).map(Number), path: lines.slice(3).filter(Boolean) };
}

/** What the environment's interpreter would say, less what the code in `.pth` files would add. */
function readEnvironment(prefix: string): Python {
  const config = textOf(path.join(prefix, "pyvenv.cfg"));
  const base = path.join(/^home\s*=\s*(.*)/m.exec(config)?.[1]?.trim() ?? path.join(prefix, "bin"), "..");
  const own = sitePackagesOf(prefix);
  const sites = [
    ...own,
    ...(/^include-system-site-packages\s*=\s*true/im.test(config) ? sitePackagesOf(base) : []),
  ];
  const [, major, minor, micro = 0] =
    /^version(?:_info)?\s*=\s*(\d+)\.(\d+)(?:\.(\d+))?/m.exec(config) ??
    /python(\d)\.(\d+)/.exec(own.join()) ??
    [];
  const added = (site: string) =>
    namesIn(site)
      .filter((name) => name.endsWith(".pth"))
      .flatMap((name) => textOf(path.join(site, name)).match(/^(?!#|import\s)\S.*/gm) ?? [])
      .map((line) => path.resolve(site, line.trim()));
  return {
    prefix,
    version: major ? [major, minor, micro].map(Number) : [],
    path: [
      path.join(base, "lib", `python${major}.${minor}`),
      ...sites.flatMap((site) => [site, ...added(site)]),
    ],
  };
}
