// What host adapters need beyond the library: definitions to generate from, and administration.

export { spellingsOf } from "./catalogue/arguments.js";
export { catalogue, describeTool, isToolName, toJsonSchema, toolNames } from "./catalogue/catalogue.js";
export { instructions } from "./catalogue/guidance.js";
export { unknownTool } from "./catalogue/serena-tools.js";
export { renderStatus } from "./catalogue/session-tools.js";
export { stepTools } from "./catalogue/steps.js";
export { type Check, doctor, renderChecks } from "./host/admin/checks.js";
export { findSerenaProgram } from "./host/admin/find-serena-program.js";
export { listServers, restartServers, stopServers } from "./host/admin/servers.js";
export { allowedTools } from "./host/client/client.js";
export { optionsSchema } from "./host/client/options.js";
export { enteredFolder } from "./host/hooks/entered-folder.js";
export { cut, OUTPUT_LIMIT } from "./host/output/limit.js";
export { languageFinder } from "./languages/file-types.js";
export { abortable } from "./support/abort.js";
export { messageOf } from "./support/errors.js";
export { PINNED_SERENA } from "./support/launch/plans.js";
export { serenaFlags } from "./support/launch/serena-flags.js";
export { isInside, realPath, resolveUserPath } from "./support/paths.js";
export { killGroup } from "./support/process-id.js";
export { onLines } from "./support/protocol/framing.js";
export { validate } from "./support/validate.js";
export { count, nearest, some } from "./support/words.js";
export { worktreesOf } from "./support/worktrees.js";
