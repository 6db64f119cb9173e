export type { JsonSchema, ToolArgs, ToolData, ToolDescription, ToolName } from "./catalogue/catalogue.js";
export type { Access } from "./catalogue/define.js";
export type { Exploration, Explored } from "./catalogue/explore-tool.js";
export { guidance } from "./catalogue/guidance.js";
export type {
  CodeError,
  Diagnostic,
  EditResult,
  ErrorReport,
  FileChange,
  ProjectStatus,
  Reference,
  SymbolInfo,
  TextMatch,
} from "./catalogue/results.js";
export { createEnricher } from "./host/advisory/enricher.js";
export type { Query } from "./host/advisory/queries.js";
export type { Advice, Enricher, EnricherOptions, QueryResult } from "./host/advisory/types.js";
export { createSerena } from "./host/client/client.js";
export type { ScopeOptions, SerenaOptions } from "./host/client/options.js";
export type { CallOptions, Serena, ToolDefinition, ToolResult } from "./host/client/types.js";
export { type ErrorCode, SerenaError } from "./support/errors.js";
export type { LifecycleEvent, Progress } from "./support/protocol/messages.js";
