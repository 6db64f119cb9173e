import { type Call, ScriptedModel } from "../pi/model.ts";
import { type Sandbox, writeFiles } from "../sandbox.ts";
import { documentedSetup } from "./documented-setup.ts";
import { installClient } from "./install.ts";
import { runClient } from "./run-client.ts";

/** opencode's update checks and downloads, all off. It would fetch its plugin package with npm. */
const QUIET = {
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  npm_config_offline: "true",
};

/** One `opencode run`, set up as the manual says, in which the model makes these calls in turn. */
export async function runOpencode(sandbox: Sandbox, cwd: string, calls: Call[]) {
  const { file, text } = documentedSetup("opencode");
  writeFiles(sandbox.home, { [file]: text });
  const model = new ScriptedModel();
  const options = { baseURL: await model.listen(), apiKey: "none" };
  const settings = {
    provider: { scripted: { npm: "@ai-sdk/openai-compatible", options, models: { model: {} } } },
    model: "scripted/model",
    share: "disabled",
  };
  const ids = model.script(...calls.map((call) => [call]));
  try {
    const env = { ...QUIET, OPENCODE_CONFIG_CONTENT: JSON.stringify(settings) };
    await runClient(sandbox, [await installClient("opencode"), "run", "--title=test", "go"], cwd, env);
  } finally {
    model.close();
  }
  return {
    results: ids.map((id) => model.resultOf(id)),
    tools: model.last.tools?.map((tool) => tool.function.name) ?? [],
  };
}
