import path from "node:path";
import { cached, toolsFolder, until, uvProgram } from "@serena/testing";
import { execa } from "execa";
import { type BareSymbol, nameOf } from "../answers/bare-symbols.ts";
import { type Corpus, readSource } from "../corpora.ts";
import type { Answer, Host } from "./host.ts";
import { Side } from "./side.ts";

const VERSION = "0.23.5";

/** The servers that agent-lsp looks for by itself, in the versions that bare Serena runs. */
export const USUAL_PROGRAMS = {
  python: path.join(toolsFolder, "pyright-1.1.403/node_modules/.bin"),
  typescript: path.join(
    toolsFolder,
    "language_servers/static/TypeScriptLanguageServer/ts-lsp/node_modules/.bin",
  ),
};

const SERVERS: Record<string, string> = {
  python: path.join(USUAL_PROGRAMS.python, "pyright-langserver"),
  typescript: path.join(USUAL_PROGRAMS.typescript, "typescript-language-server"),
};

/** agent-lsp, a thin MCP server over one language server. It takes a position where the others take a name. */
export class PeerSide extends Side {
  private readonly program: string;
  private readonly corpus: Corpus;
  private host?: Host;

  private constructor(corpus: Corpus, program: string) {
    super(corpus);
    this.corpus = corpus;
    this.program = program;
  }

  /** Nothing, for a language that it is not set up for here. */
  static async create(corpus: Corpus): Promise<PeerSide | undefined> {
    if (!SERVERS[corpus.languages[0] ?? ""]) return undefined;
    const folder = await cached(`agent-lsp-${VERSION}`, (target) =>
      execa(uvProgram, ["pip", "install", "--link-mode=copy", "--target", target, `agent-lsp==${VERSION}`]),
    );
    const program = path.join(
      folder,
      "agent_lsp/bin",
      process.platform === "win32" ? "agent-lsp.exe" : "agent-lsp",
    );
    return new PeerSide(corpus, program);
  }

  /** Starts it, and gives its first references, which it refuses while it indexes. */
  async open(symbol: BareSymbol): Promise<Answer> {
    this.host = await this.start();
    await this.host.call("start_lsp", { root_dir: this.root, language_id: this.corpus.languages[0] });
    return until(async () => {
      const answer = await this.ask("find_references", symbol);
      return /still being indexed/.test(answer.text) ? undefined : answer;
    }, 900_000) as Promise<Answer>;
  }

  /** The position is worked out here, and costs it no time. */
  ask(tool: string, symbol: BareSymbol, more = {}): Promise<Answer> {
    const lines = readSource(this.root, symbol.path).split("\n");
    const added = lines.length - readSource(this.corpus.folder, symbol.path).split("\n").length;
    const first = symbol.startLine > 1 ? symbol.startLine - 1 + added : 0;
    const name = new RegExp(`(?<![\\w$])${nameOf(symbol).replaceAll("$", "\\$")}(?![\\w$])`);
    const at = lines.findIndex((line, i) => i >= first && !/^\s*(@|\/?\*)/.test(line) && name.test(line));
    const position = { line: at + 1, column: (lines[at] ?? "").search(name) + 1 };
    return (this.host as Host).call(tool, {
      file_path: path.join(this.root, symbol.path),
      ...position,
      ...more,
    });
  }

  /** Its daemon outlives it. */
  override async stop(): Promise<void> {
    await super.stop();
    await until(() => {
      const left = this.sandbox.processes();
      for (const { pid } of left) process.kill(pid, "SIGKILL");
      return left.length === 0;
    });
  }

  forget(): void {}

  protected command(): [string, ...string[]] {
    const [language = ""] = this.corpus.languages;
    return [this.program, `${language}:${SERVERS[language]},--stdio`];
  }
}
