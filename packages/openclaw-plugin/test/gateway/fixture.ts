import { readFileSync } from "node:fs";
import path from "node:path";
import { BLOG, PAIR, Sandbox, SHOP } from "@serena/testing";
import { expect } from "vitest";
import { PLUGIN_ID } from "../support/host-config.ts";
import { OpenClaw } from "../support/openclaw.ts";

export const sandbox = new Sandbox();
export const shop = sandbox.project(SHOP, "code/shop");
export const blog = sandbox.project(BLOG, "code/blog");
export const outside = sandbox.project({ ...PAIR, "private.txt": "not for agents\n" }, "outside");
export const openclaw = new OpenClaw(sandbox, shop, {
  editor: { workspace: shop, tools: { profile: "coding", alsoAllow: [PLUGIN_ID] } },
  narrow: { workspace: shop, tools: { deny: ["serena_create_*"] } },
  confined: { workspace: shop, tools: { fs: { workspaceOnly: true } } },
});
export const settings = {
  allowedRoots: [path.dirname(shop)],
  toolMode: "both",
  allowShell: true,
  startupTimeoutMs: 120_000,
};
export const read = (file: string) => readFileSync(path.join(shop, file), "utf8");
export const failure = (error: string, text: string) => ({
  status: 200,
  text: expect.stringContaining(text),
  details: { ok: false, status: "error", error },
});
