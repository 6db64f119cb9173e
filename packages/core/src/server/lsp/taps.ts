import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import path from "node:path";
import { quote } from "shlex";
import { createMessageConnection } from "vscode-jsonrpc/node";
import { languageOfServer } from "../../languages/index.js";
import type { Language, Tap } from "../../languages/language.js";
import { buildCacheOf } from "../../support/build-cache.js";
import { socketAddress } from "../../support/protocol/address.js";
import { serveGuest } from "./guest.js";
import { LanguageServer, type ServerHost } from "./language-server.js";
import { Packages } from "./packages.js";
import type { ServerCommand } from "./server-process.js";

/**
 * The program that Serena starts in the place of a language server. It says how it was started, and then only
 * passes bytes on. It is a script of its own, since loading the project server would cost 30 MB for each.
 */
const tapScript = (address: string, token: string) => `
const [, , server, ...argv] = process.argv;
const socket = require("node:net").connect(${JSON.stringify(address)}).on("close", () => process.exit(1));
const params = { token: ${JSON.stringify(token)}, server, argv, cwd: process.cwd(), env: process.env };
const body = JSON.stringify({ jsonrpc: "2.0", method: "tap/start", params });
socket.write("Content-Length: " + Buffer.byteLength(body) + "\\r\\n\\r\\n" + body);
process.stdin.pipe(socket).pipe(process.stdout);
`;

/** Takes over the language servers that one Serena starts. Core runs each process, and Serena is its guest. */
export class Taps {
  /** By Serena's name. */
  readonly servers = new Map<string, LanguageServer>();
  private readonly launches = new Map<string, { first?: Promise<Packages>; find(): Promise<Packages> }>();
  private readonly programs: string;
  private readonly token = randomBytes(16).toString("hex");
  private readonly listener = createServer((socket) => this.accept(socket)).unref();
  private readonly script: string;
  private home = "";

  constructor(
    private readonly folder: string,
    private readonly host: ServerHost,
  ) {
    this.script = path.join(folder, "tap.cjs");
    this.programs = path.join(folder, "bin");
  }

  /** Where no socket can be made, Serena is left to run the servers itself. */
  async listen(home: string, mark: string): Promise<void> {
    this.home = home;
    await new Promise<void>((resolve) => {
      this.listener.on("error", () => resolve());
      const address = socketAddress(home, mark);
      writeFileSync(this.script, tapScript(address, this.token), { mode: 0o600 });
      this.listener.listen(address, resolve);
    }).catch(() => {});
  }

  /** `env` is for the programs that must be asked before a server starts. They are asked now, while Serena starts. */
  tapFor(server: string, env: Record<string, string>): Tap {
    const language = languageOfServer(server);
    if (language) {
      const find = () => this.findPackages(server, language, env);
      const first = find();
      first.catch(() => {});
      this.launches.set(server, { first, find });
    }
    const { listening } = this.listener;
    const command = (argv: string[]) => (listening ? [process.execPath, this.script, server, ...argv] : argv);
    return {
      command,
      onPath: (name, program) => this.writeShim(name, program, command([program])),
      program: (argv) => this.writeProgram(`${server}-server`, command(argv)),
    };
  }

  /** Serena's environment, with the shims first on its PATH. */
  inPath(env: Record<string, string>): Record<string, string> {
    if (!existsSync(this.programs)) return env;
    const name = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
    return { ...env, [name]: `${this.programs}${path.delimiter}${env[name]}` };
  }

  close(): void {
    this.listener.close();
    for (const server of this.servers.values()) server.close();
    for (const { first } of this.launches.values())
      first?.then(
        (packages) => packages.close(),
        () => {},
      );
  }

  private async findPackages(
    server: string,
    language: Language,
    env: Record<string, string>,
  ): Promise<Packages> {
    const { files } = this.host;
    const cache = () => buildCacheOf(this.home, files.root);
    const context = { project: files.facts, variables: files.variables, env, folder: this.folder, cache };
    const environment = language.environment(files.facts, files.variables);
    const launch = await language.servers?.[server]?.launch?.(context);
    return new Packages(files, language, environment, launch ?? {});
  }

  /** With arguments, such as `version`, the shim runs the program itself. */
  private writeShim(name: string, program: string, command: string[]): void {
    mkdirSync(this.programs, { recursive: true });
    const script = `#!/bin/sh\n[ $# -eq 0 ] || exec ${quote(program)} "$@"\nexec ${command.map(quote).join(" ")}\n`;
    writeFileSync(path.join(this.programs, name), script, { mode: 0o700 });
    writeFileSync(path.join(this.programs, `${name}.cmd`), `${batchLine(command)}\r\n`);
  }

  private writeProgram(name: string, command: string[]): string {
    const isWindows = process.platform === "win32";
    const file = path.join(this.folder, isWindows ? `${name}.cmd` : name);
    const script = isWindows
      ? `${batchLine(command)} %*\r\n`
      : `#!/bin/sh\nexec ${command.map(quote).join(" ")} "$@"\n`;
    writeFileSync(file, script, { mode: 0o700 });
    return file;
  }

  private accept(socket: Socket): void {
    const guest = createMessageConnection(socket.unref(), socket);
    guest.onNotification("tap/start", (start: ServerCommand & { token: string; server: string }) => {
      const language = languageOfServer(start.server);
      const definition = language?.servers?.[start.server];
      const launches = this.launches.get(start.server);
      if (start.token !== this.token || !language || !definition || !launches) return void socket.destroy();
      const nextPackages = () => {
        const { first, find } = launches;
        launches.first = undefined;
        return first ?? find();
      };
      const server = new LanguageServer(start.server, language, definition, start, this.host, nextPackages);
      this.servers.get(start.server)?.close();
      this.servers.set(start.server, server);
      serveGuest(guest, server, this.host.files);
      socket.on("close", () => server.close());
    });
    socket.on("error", () => {});
    guest.listen();
  }
}

function batchLine(command: string[]): string {
  return `@${command.map((word) => `"${word.replaceAll("%", "%%")}"`).join(" ")}`;
}
