// The commands behind the root's npm scripts.
// They need only Node 20 and npm: pnpm and the Node 24 that the build tools want are installed here.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const [command, ...args] = process.argv.slice(2);
const read = (file) => readFileSync(path.join(root, file), "utf8");

// npm hands its flags to scripts. Those of `npm install --global` must not reach the install that starts here.
const NOT_INHERITED = /^(path|npm_config_(global|location|prefix|omit|dry_run))$/i;

const toolEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
  PATH: [path.join(root, "node_modules", ".bin"), process.env.PATH].join(path.delimiter),
  SERENA_KIT_BUILDING: "1",
  DO_NOT_TRACK: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  npm_config_update_notifier: "false",
};

/** Runs a program, and ends this one if it fails. A quiet one shows its output only then. */
function run(file, argv, { quiet = false, ...options } = {}) {
  const shell = process.platform === "win32" && !path.isAbsolute(file);
  const stdio = quiet ? ["ignore", "pipe", "pipe"] : "inherit";
  const result = spawnSync(file, argv, { cwd: root, env: toolEnv, stdio, shell, ...options });
  if (result.status === 0) return;
  if (quiet || result.error)
    console.error(`${result.stdout ?? ""}${result.stderr ?? ""}${result.error ?? ""}`);
  process.exit(result.status ?? 1);
}

/** Says which lockfile was last installed, and for which packages. */
const STAMP = "node_modules/.installed";

/** Installs and builds. With `only`, just those packages and what they need, which leaves out the hosts. */
function build(only = []) {
  const lock = createHash("sha256").update(read("pnpm-lock.yaml")).digest("hex");
  const installed = existsSync(path.join(root, STAMP)) ? read(STAMP) : "";
  const wanted = `${lock} ${only.join() || "all"}`;
  if (installed !== wanted && installed !== `${lock} all`) {
    console.error("Installing dependencies…");
    const pnpm = `pnpm@${JSON.parse(read("package.json")).devDependencies.pnpm}`;
    const filters = only.length > 0 ? ["serena-kit", ...only.map((name) => `${name}...`)] : [];
    const flags = ["--frozen-lockfile", ...filters.map((filter) => `--filter=${filter}`)];
    run("npx", ["--yes", pnpm, "install", ...flags], { quiet: true });
    writeFileSync(path.join(root, STAMP), wanted);
    // With no lockfile of its own, a later `npm install` follows pnpm's links for minutes and then crashes.
    writeFileSync(path.join(root, "package-lock.json"), '{ "lockfileVersion": 3, "packages": {} }\n');
    console.error("Building…");
  }
  run("turbo", ["run", "build", ...only.map((name) => `--filter=${name}`)], { quiet: true });
}

/** The packages whose commands the root manifest offers. */
const COMMANDS = ["@serena/cli", "@serena/mcp-proxy"];

/** A command that builds everything, then runs a program with this one's arguments. */
function afterBuild(file, ...argv) {
  return () => {
    build();
    run(file, [...argv, ...args]);
  };
}

const commands = {
  build: () => build(),
  start() {
    build(COMMANDS);
    const example = ["find_symbol", "resolveRoot", "--include-body"];
    if (args.length === 0) console.error(`$ serena-kit ${example.join(" ")}`);
    const cwd = args.length > 0 ? (process.env.INIT_CWD ?? root) : root;
    const cli = path.join(root, "apps", "cli", "dist", "serena-kit.js");
    run(process.execPath, [cli, ...(args.length > 0 ? args : example)], { cwd, env: process.env });
  },
  test() {
    build();
    run("biome", ["ci", "--error-on-warnings"]);
    run("turbo", ["run", "typecheck", "--output-logs=errors-only"]);
    run("tsc", ["--project", "scripts"]);
    run("vitest", ["run", ...args]);
  },
  "test:languages": afterBuild("vitest", "run", "--config=vitest.languages.config.ts"),
  bench: afterBuild("node", "apps/bench/src/main.ts"),
  docs: afterBuild("node", "scripts/write-docs.ts"),
  knip: afterBuild("knip"),
  pack: afterBuild("node", "scripts/pack.ts"),
  rehearse: afterBuild("vitest", "run", "--config=test/rehearsal/vitest.config.ts"),
  changeset: afterBuild("changeset"),
  release() {
    build();
    run("node", ["scripts/name-repository.ts"]);
    run("changeset", ["publish", ...args]);
  },
  /** npm runs this to install from git. The install in `build` runs it again, as does any `pnpm install`. */
  prepare() {
    const { env } = process;
    if (env.SERENA_KIT_BUILDING || env.npm_config_user_agent?.startsWith("pnpm/")) return;
    // npm 11 would link the global package to its temporary clone, remove the clone, and report success.
    if (
      env._PACOTE_NO_PREPARE_ &&
      env.npm_config_global === "true" &&
      env.npm_config_install_links !== "true"
    ) {
      console.error(
        "A global install from git needs one more flag: npm install --global --install-links <url>",
      );
      process.exit(1);
    }
    // npm may just have replaced pnpm's links.
    rmSync(path.join(root, STAMP), { force: true });
    build(COMMANDS);
  },
};

commands[command]();
