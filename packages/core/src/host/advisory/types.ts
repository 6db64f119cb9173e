import type { ToolData } from "../../catalogue/catalogue.js";
import type { ErrorCode } from "../../support/errors.js";
import type { SerenaOptions } from "../client/options.js";
import type { CallOptions } from "../client/types.js";
import type { Query, QueryKind, QueryTool } from "./queries.js";

export interface EnricherOptions {
  /** Where `MCP_SERENA_COMMAND`, `MCP_SERENA_ARGS` and `MCP_SERENA_CWD` are read. Default: `process.env`. */
  environment?: Record<string, string | undefined>;
  /** What the host puts before the names of Serena's tools. Default: `mcp__serena__`. */
  toolPrefix?: string;
  /** Settings for the client behind child-spawn mode. The three variables come before them. */
  settings?: SerenaOptions;
}

/** A call for the host's model to make on its own Serena. */
export interface Advice {
  kind: "advisory";
  suggestedTool: string;
  suggestedArgs: Record<string, unknown>;
  rationale: string;
}

export type QueryResult<Kind extends QueryKind = QueryKind> =
  | Advice
  | { kind: "data"; tool: QueryTool<Kind>; data: ToolData<QueryTool<Kind>>; text: string }
  | { kind: "error"; tool: QueryTool<Kind>; error: string; code: ErrorCode };

/** Serena's knowledge for another tool's answers: as advice to the host's model, or as data. */
export interface Enricher extends AsyncDisposable {
  readonly mode: "advisory" | "child-spawn";
  /** Rejects only for a malformed query. A call that fails gives a result of kind `error`. */
  query<Asked extends Query>(query: Asked, options?: CallOptions): Promise<QueryResult<Asked["kind"]>>;
  /** The call that would answer the query, in either mode. It starts nothing. */
  advise(query: Query): Advice;
  /** Markdown to end a tool's answer with: the query's result, else the advice. */
  footer(query: Query, options?: CallOptions): Promise<string>;
  /** The real root of the project, to which all paths are relative. It starts nothing. */
  root(): string;
  /** Cancels open queries. Serena stops, unless another client shares it. */
  close(): Promise<void>;
}
