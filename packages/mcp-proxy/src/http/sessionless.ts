import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import type { Serena } from "@serena/core";
import type { Projects } from "../client-project.js";
import type { Config } from "../flags.js";
import { createMcpServer } from "../mcp-server.js";
import { scopeOfRoots } from "../roots-scope.js";

/** Serves MCP 2026-07-28, in which each request stands alone and nothing tells one client from another. */
export function createSessionlessHandler(serena: Serena, config: Config) {
  const projects = new SharedProjects(serena, config);
  return toNodeHandler(
    createMcpHandler(({ era }) => createMcpServer(projects, config, era), { legacy: "reject" }),
  );
}

/** One client of core for each project. It outlasts a request, so that the next can read a result that was cut. */
class SharedProjects implements Projects {
  readonly hasSession = false;
  private readonly clients = new Map<string | undefined, Serena>();

  constructor(
    readonly latest: Serena,
    private readonly config: Config,
  ) {}

  /** Each request brings its roots along. */
  rootsChanged(): void {}

  async use<T>(listRoots: () => Promise<string[]>, call: (client: Serena) => Promise<T>): Promise<T> {
    const options = scopeOfRoots(this.latest, this.config, await listRoots());
    const client = this.clients.get(options.root) ?? this.latest.scope(options);
    this.clients.set(options.root, client);
    return call(client);
  }
}
