import { isToolName } from "../../catalogue/catalogue.js";
import { SerenaError } from "../../support/errors.js";
import { accessOf, ruleDenial, type ToolRule } from "./tool-rules.js";

export interface Policy {
  readOnly: boolean;
  allowShell: boolean;
  allowTools: string[];
  denyTools: string[];
  /** Those of the client's own context and modes. */
  rules: ToolRule[];
}

/** These only steer the client, so an allow list need not name them. */
const STEERING = ["activate_project", "session_status", "initial_instructions", "call_tool"];

/** Serena's tools that leave the project or run code. */
const NEVER_FORWARDED = [
  "query_project",
  "list_queryable_projects",
  "remove_project",
  "serena_repl",
  "open_dashboard",
];

/** Why the policy forbids a tool, if it does. */
export function denial(policy: Policy, tool: string): string | undefined {
  const access = accessOf(tool);
  const listed = policy.allowTools.includes(tool);
  if (NEVER_FORWARDED.includes(tool)) return "it can leave the project or run code, so it is never forwarded";
  if (policy.denyTools.includes(tool)) return "it is on the deny list";
  if (policy.readOnly && access !== "read") return "this client is read-only (readOnly, --read-only)";
  if (access === "shell" && !policy.allowShell)
    return "the shell is off. Turn it on with allowShell (--allow-shell)";
  if (policy.allowTools.length && !listed && !STEERING.includes(tool)) return "it is not on the allow list";
  if (!isToolName(tool) && access !== "read" && !listed) {
    return "it is not known to be read-only. Name it in the allow list to have it forwarded";
  }
  return ruleDenial(policy.rules, tool);
}

export function checkPolicy(policy: Policy, tool: string): void {
  refuse(tool, denial(policy, tool));
}

/** Fails if Serena's settings forbid the tool. A client with modes of its own is free of `default_modes`. */
export function checkRules(rules: readonly ToolRule[], tool: string, hasOwnModes?: boolean): void {
  refuse(tool, ruleDenial(rules, tool, hasOwnModes));
}

function refuse(tool: string, reason: string | undefined): void {
  if (reason) throw new SerenaError("denied", `${tool} is not allowed: ${reason}.`);
}
