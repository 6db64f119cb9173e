import { mkdirSync } from "node:fs";
import path from "node:path";
import { messageOf } from "../../support/errors.js";
import { runProgram } from "../../support/launch/installer.js";
import { findProgram } from "../../support/launch/plans.js";
import { downloadsFolder } from "../../support/launch/tool-folders.js";
import { realPath } from "../../support/paths.js";
import { ownCommand } from "../install.js";
import type { Preparation, ServerDefinition } from "../language.js";
import { answers } from "./answers.js";
import { databaseFolder } from "./database.js";
import { ClangdDriver } from "./driver.js";

/**
 * The background index is written into the project, and goes stale when a file changes that is not open. Each match
 * of a name is resolved in its own file instead. Without the second flag, an include never sees unwritten text.
 */
const FLAGS = ["--background-index=false", "--use-dirty-headers", "--clang-tidy=false", "--log=error"];

/** Has Serena fetch the clangd that it would have run. */
const DOWNLOAD = `import json, sys
from solidlsp.language_servers.clangd_language_server import ClangdLanguageServer
print(ClangdLanguageServer.DependencyProvider(json.loads(sys.argv[2]), sys.argv[1])._get_or_install_core_dependency())`;

export const clangd: ServerDefinition = {
  async prepare(preparation) {
    const { own, env, tap } = preparation;
    const command = ownCommand(own) ?? [
      (!own.clangd_version && findProgram("clangd", env)) || (await download(preparation)),
    ];
    const program = tap.program(command);
    // Serena 2.1 would write its own copy of the database into the project. `launch` leaves that copy out.
    return {
      ...own,
      ls_base_cmd: [program],
      compile_commands_dir: path.join(path.dirname(program), "serena-database"),
    };
  },
  async launch({ project, folder }) {
    const scratch = path.join(folder, "clangd");
    mkdirSync(scratch, { recursive: true });
    const database = databaseFolder(project.root, scratch);
    return {
      // A process that is killed leaves its precompiled headers behind.
      env: { TMPDIR: scratch, TMP: scratch },
      argv(given) {
        const kept = given.filter(
          (word) => !/^--background-index|^--compile-commands-dir=.*serena-database$/.test(word),
        );
        const wanted = [...FLAGS, ...(database ? [`--compile-commands-dir=${database}`] : [])];
        const nameOf = (flag: string) => flag.replace(/^-+|=.*/g, "");
        return [...kept, ...wanted.filter((flag) => !kept.some((word) => nameOf(word) === nameOf(flag)))];
      },
      drive: (notify) => new ClangdDriver(project, notify),
    };
  },
  answers,
  whyIncomplete(diagnostics) {
    const codes = diagnostics.map(({ code }) => code);
    if (codes.includes("pp_file_not_found"))
      return "clangd does not find a header, and then leaves errors out. It needs a compile_commands.json that lists the file";
    return codes.includes("fatal_too_many_errors") ? "clangd gave up after too many errors" : undefined;
  },
};

async function download(preparation: Preparation): Promise<string> {
  const { own, home, serena, report } = preparation;
  const python = findProgram("python", { PATH: path.dirname(realPath(serena)) });
  if (!python) throw new Error("clangd is not on PATH");
  report("Finding or fetching clangd");
  const folder = path.join(downloadsFolder(home), "static", "ClangdLanguageServer");
  try {
    const said = await runProgram(python, ["-I", "-c", DOWNLOAD, folder, JSON.stringify(own)], preparation);
    return said.trim().split("\n").at(-1) ?? "";
  } catch (cause) {
    const reason = /^.*(Error|Exception).*/m.exec(
      messageOf(cause).split("\n").slice(1).reverse().join("\n"),
    )?.[0];
    throw new Error(`clangd is not on PATH, and Serena could not download it (${reason?.slice(0, 200)})`, {
      cause,
    });
  }
}
