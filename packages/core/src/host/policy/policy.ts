import { isToolName, toolOf } from "../../catalogue/catalogue.js";
import type { Access } from "../../catalogue/define.js";
import { SerenaError } from "../../support/errors.js";

export interface Policy {
  readOnly: boolean;
  allowShell: boolean;
  allowTools: string[];
  denyTools: string[];
}

/** These only steer the client, so an allow list need not name them. */
const STEERING = ["activate_project", "session_status", "initial_instructions", "call_tool"];

/** Serena's tools outside the catalogue that are known to change nothing. */
const FORWARDED_READS = ["get_diagnostics_for_symbol", "get_current_config", "onboarding", "serena_info"];

/** Serena's tools that leave the project or run code. */
const NEVER_FORWARDED = [
  "query_project",
  "list_queryable_projects",
  "remove_project",
  "serena_repl",
  "open_dashboard",
];

/** The access level of any tool name. One that is not known counts as a writer. */
export function accessOf(tool: string): Access {
  if (isToolName(tool)) return toolOf(tool).access;
  return FORWARDED_READS.includes(tool) ? "read" : "write";
}

/** Why the policy forbids a tool, if it does. */
export function denial(policy: Policy, tool: string): string | undefined {
  const access = accessOf(tool);
  const listed = policy.allowTools.includes(tool);
  if (NEVER_FORWARDED.includes(tool)) return "it can leave the project or run code, so it is never forwarded";
  if (policy.denyTools.includes(tool)) return "it is on the deny list, or the context or a mode excludes it";
  if (policy.readOnly && access !== "read") return "this client is read-only (readOnly, --read-only)";
  if (access === "shell" && !policy.allowShell)
    return "the shell is off. Turn it on with allowShell (--allow-shell)";
  if (policy.allowTools.length && !listed && !STEERING.includes(tool)) return "it is not on the allow list";
  if (!isToolName(tool) && access !== "read" && !listed) {
    return "it is not known to be read-only. Name it in the allow list to have it forwarded";
  }
  return undefined;
}

export function checkPolicy(policy: Policy, tool: string): void {
  const reason = denial(policy, tool);
  if (reason) throw new SerenaError("denied", `${tool} is not allowed: ${reason}.`);
}
