import { existsSync } from "node:fs";
import path from "node:path";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { downloadsFolder, programIn, toolsFolder } from "../../support/launch/tool-folders.js";
import { ancestors } from "../../support/paths.js";
import { installFromNpm, tapped } from "../install.js";
import type { Environment, Preparation, ProjectFacts, Request, ServerDefinition } from "../language.js";

const NATIVE = "7.1.2";

// The versions that Serena 2.1 installs itself.
const TYPESCRIPT = "5.9.3";
const WRAPPER = "5.1.3";

export const servers: Record<string, ServerDefinition> = {
  typescript_tsgo: {
    prepare: (preparation) => tapped(preparation, () => installNative(preparation)),
    // Warnings and errors only. By default it logs each request, which takes longer than many an answer.
    initializationOptions: { disablePushDiagnostics: true, logVerbosity: 4 },
    // It would download type packages from npm.
    configuration: {
      "js/ts": {
        disableAutomaticTypeAcquisition: true,
        tsserver: { automaticTypeAcquisition: { enabled: false } },
      },
    },
    readsClosedFiles: true,
    checksClosedFiles: true,
    seesUnwrittenFiles: true,
  },
  typescript: {
    prepare: prepareTsserver,
    outlinesCopies: true,
    reload: (request) => tsserver(request, "reloadProjects", {}),
    diagnostics,
    helper: /tsserver\.js/,
  },
};

/** The compiler looks for packages beside each manifest, and in every folder above. */
export function environment({ root, files }: ProjectFacts): Environment {
  const manifests = files.filter((file) => path.posix.basename(file) === "package.json");
  const folders = new Set([...ancestors(root), ...manifests.map((file) => path.join(root, file, ".."))]);
  return { choices: [], packageFolders: [...folders].map((folder) => path.join(folder, "node_modules")) };
}

async function installNative(preparation: Preparation): Promise<string[]> {
  const version = String(preparation.own.typescript_version ?? NATIVE);
  const folder = path.join(toolsFolder(preparation.home), `typescript-${version}`);
  const modules = await installFromNpm(folder, [`typescript@${version}`], preparation, {
    withOptional: true,
  });
  const platform = `typescript-${process.platform}-${process.arch}`;
  const program = programIn(path.join(modules, "@typescript", platform, "lib"), "tsc");
  if (!existsSync(program)) throw new Error(`TypeScript ${version} has no program for this platform`);
  return [program];
}

async function prepareTsserver(preparation: Preparation) {
  const { own, home } = preparation;
  const compiler = String(own.typescript_version ?? TYPESCRIPT);
  const wrapper = String(own.typescript_language_server_version ?? WRAPPER);
  // Serena 2.1 insists on finding the compiler where it would have installed it.
  const name = compiler === TYPESCRIPT && wrapper === WRAPPER ? "ts-lsp" : `ts-lsp-${compiler}-${wrapper}`;
  const folder = path.join(downloadsFolder(home), "static", "TypeScriptLanguageServer", name);
  const packages = [`typescript@${compiler}`, `typescript-language-server@${wrapper}`];
  const modules = await installFromNpm(folder, packages, preparation);
  const script = path.join(modules, "typescript-language-server", "lib", "cli.mjs");
  const options = (own.initializationOptions ?? {}) as { tsserver?: object };
  const pinned = !preparation.isTrusted && { path: path.join(modules, "typescript", "lib") };
  return {
    // One tsserver answers in order, after the project has loaded. Serena would wait 5 s for that to be announced.
    indexing_start_grace: 0,
    ...(await tapped(preparation, async () => [process.execPath, script])),
    // While a project loads, the syntax server answers references from one file alone.
    initializationOptions: {
      ...options,
      tsserver: { useSyntaxServer: "never", ...pinned, ...options.tsserver },
    },
  };
}

interface TsserverDiagnostic {
  start: { line: number; offset: number };
  end: { line: number; offset: number };
  text: string;
  code: number;
  category: string;
}

/** The wrapper only pushes diagnostics, but passes tsserver's own requests on. */
async function diagnostics(request: Request, file: string): Promise<Diagnostic[]> {
  const kinds = ["syntactic", "semantic", "suggestion"];
  const answers = await Promise.all(
    kinds.map((kind) => tsserver(request, `${kind}DiagnosticsSync`, { file })),
  );
  const position = ({ line, offset }: TsserverDiagnostic["start"]) => ({
    line: line - 1,
    character: offset - 1,
  });
  return answers
    .flatMap(({ body }) => body as TsserverDiagnostic[])
    .map(({ start, end, text, code, category }) => ({
      range: { start: position(start), end: position(end) },
      severity: category === "error" ? 1 : category === "warning" ? 2 : 4,
      message: text,
      code,
    }));
}

function tsserver(request: Request, command: string, args: object): Promise<{ body: unknown }> {
  return request("workspace/executeCommand", {
    command: "typescript.tsserverRequest",
    arguments: [command, args],
  });
}
