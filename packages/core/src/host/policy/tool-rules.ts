import * as z from "zod";
import { isToolName, type ToolName, toolOf } from "../../catalogue/catalogue.js";
import type { Access } from "../../catalogue/define.js";
import { SERENA_APIS, serenaHas } from "../../catalogue/serena-tools.js";

/** One of Serena's settings that takes tools away. Rules add up: none gives back what another took. */
export interface ToolRule {
  /** The setting and its file, for the refusal. */
  source: string;
  excluded?: string[];
  /** No other tool may run. */
  fixed?: string[];
  readOnly?: boolean;
  /** It comes from `default_modes`, which a client's own modes replace. */
  isDefaultMode?: boolean;
}

const names = z.array(z.string()).nullish();

/** The keys that choose tools. Serena has them in its configuration, in projects, in contexts and in modes. */
export const toolKeys = z.object({
  excluded_tools: names,
  fixed_tools: names,
  excluded_apis: names,
  included_apis: names,
});

type ToolKeys = z.output<typeof toolKeys>;

/** Serena's tools outside the catalogue that are known to change nothing. */
const FORWARDED_READS = ["get_diagnostics_for_symbol", "get_current_config", "serena_info"];

/** These read nothing of the project themselves. */
const NOT_LOOK_UPS: ToolName[] = ["session_status", "call_tool"];

/** The access level of any tool name. One that is not known counts as a writer. */
export function accessOf(tool: string): Access {
  if (isToolName(tool)) return toolOf(tool).access;
  return FORWARDED_READS.includes(tool) ? "read" : "write";
}

/** The rules of one file. `sourceOf` says where a key stands. */
export function rulesOf(keys: ToolKeys, sourceOf: (key: keyof ToolKeys) => string): ToolRule[] {
  const current = (tools: string[] | null | undefined) =>
    (tools ?? []).map((tool) => (tool === "replace_regex" ? "replace_content" : tool));
  const rules: ToolRule[] = [
    { source: sourceOf("excluded_tools"), excluded: current(keys.excluded_tools) },
    { source: sourceOf("fixed_tools"), fixed: current(keys.fixed_tools) },
    { source: sourceOf("excluded_apis"), excluded: excludedByApis(keys) },
  ];
  return rules.filter(({ excluded, fixed }) => excluded?.length || fixed?.length);
}

/** Why the rules forbid a tool, if they do. */
export function ruleDenial(rules: readonly ToolRule[], tool: string, hasOwnModes = false) {
  const rule = rules.find((each) => !(hasOwnModes && each.isDefaultMode) && forbids(each, tool));
  return rule && `${rule.source} forbids it`;
}

function forbids({ excluded = [], fixed, readOnly }: ToolRule, tool: string): boolean {
  if (readOnly && accessOf(tool) !== "read") return true;
  if (fixed && !(serenaHas(tool) && fixed.includes(tool))) return true;
  return excluded.includes(tool) || excluded.includes(serenaCounterpart(tool));
}

/** Serena's settings cannot name a tool that only we have, so it goes with Serena's plainest edit or look-up. */
function serenaCounterpart(tool: string): string {
  if (!isToolName(tool) || serenaHas(tool) || NOT_LOOK_UPS.includes(tool)) return tool;
  return accessOf(tool) === "read" ? "find_symbol" : "replace_symbol_body";
}

/** An entry is an API, such as `edit`, or one method, such as `lsp.rename_symbol`. An inclusion wins. */
function excludedByApis(keys: ToolKeys): string[] {
  const [excluded, included] = [keys.excluded_apis ?? [], keys.included_apis ?? []];
  return Object.entries(SERENA_APIS).flatMap(([api, tools]) => {
    const isApiOff = excluded.includes(api) && !included.includes(api);
    return tools.filter(
      (tool) => (isApiOff || excluded.includes(`${api}.${tool}`)) && !included.includes(`${api}.${tool}`),
    );
  });
}
