import type { Call } from "../pi/model.ts";
import { type Sandbox, writeFiles } from "../sandbox.ts";
import { documentedSetup } from "./documented-setup.ts";
import { installClient } from "./install.ts";
import { startResponsesModel } from "./responses-model.ts";
import { runClient } from "./run-client.ts";

/** The scripted model, with Codex's update checks, reports, catalogues and background server off. */
const settings = (url: string) => `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
features = { apps = false, plugins = false, daemon_auto_start = false, daemon_updates = false }
model_providers.scripted = { name = "scripted", base_url = "${url}" }
`;

/**
 * One `codex exec` in its read-only sandbox, set up as the manual says, in which the model makes these calls in turn.
 * `more` is added to the server's table.
 */
export async function runCodex(sandbox: Sandbox, cwd: string, calls: Call[], more = "") {
  const model = await startResponsesModel("mcp__serena", calls);
  const { file, text } = documentedSetup("Codex");
  writeFiles(sandbox.home, { [file]: settings(model.url) + text + more });
  try {
    const command = [await installClient("codex"), "exec", "--strict-config", "--sandbox=read-only", "go"];
    await runClient(sandbox, command, cwd, {});
  } finally {
    model.close();
  }
  return model.seen;
}
