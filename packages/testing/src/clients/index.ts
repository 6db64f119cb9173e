export { runCodex } from "./codex.ts";
export { documentedSetup } from "./documented-setup.ts";
export { installClient } from "./install.ts";
export { runOpencode } from "./opencode.ts";
