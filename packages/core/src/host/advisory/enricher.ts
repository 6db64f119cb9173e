import { toSerenaError } from "../../support/errors.js";
import { createSerena } from "../client/client.js";
import type { CallOptions, Serena } from "../client/types.js";
import { launchFromEnvironment } from "./environment.js";
import { adviceFooter, contextFooter } from "./footer.js";
import { type Query, toCall } from "./queries.js";
import type { Advice, Enricher, EnricherOptions, QueryResult } from "./types.js";

/**
 * With `MCP_SERENA_COMMAND` set, gives a client that starts Serena at its first query and answers with data.
 * Otherwise gives one that starts nothing and answers with advice.
 */
export function createEnricher(options: EnricherOptions = {}): Enricher {
  const { environment = process.env, toolPrefix = "mcp__serena__", settings } = options;
  const launch = launchFromEnvironment(environment);
  const serena = createSerena({ ...settings, ...launch });
  return launch ? new ChildSpawnClient(serena, toolPrefix) : new AdvisoryClient(serena, toolPrefix);
}

class AdvisoryClient implements Enricher {
  readonly mode: Enricher["mode"] = "advisory";

  constructor(
    protected readonly serena: Serena,
    private readonly toolPrefix: string,
  ) {}

  async query<Asked extends Query>(
    query: Asked,
    _options?: CallOptions,
  ): Promise<QueryResult<Asked["kind"]>> {
    return this.advise(query);
  }

  advise(query: Query): Advice {
    const { tool, args, rationale } = toCall(query);
    return { kind: "advisory", suggestedTool: this.toolPrefix + tool, suggestedArgs: args, rationale };
  }

  async footer(query: Query, options?: CallOptions): Promise<string> {
    const result = await this.query(query, options);
    if (result.kind === "data") return contextFooter(result.tool, result.text);
    return adviceFooter(this.advise(query), result.kind === "error" ? result.error : undefined);
  }

  root(): string {
    return this.serena.root();
  }

  close(): Promise<void> {
    return this.serena.close({ release: true });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

class ChildSpawnClient extends AdvisoryClient {
  override readonly mode = "child-spawn";

  override async query<Asked extends Query>(query: Asked, options?: CallOptions) {
    const { tool, args } = toCall(query);
    const result = await this.serena.callUntyped(tool, args, options).then(
      ({ data, text }) => ({ kind: "data", tool, data, text }),
      (cause) => {
        const { message, code } = toSerenaError(cause);
        return { kind: "error", tool, error: message, code };
      },
    );
    return result as QueryResult<Asked["kind"]>;
  }
}
