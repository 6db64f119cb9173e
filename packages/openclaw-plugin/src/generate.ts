// The last step of the build: writes the manifest and the skill from the definitions that the code uses.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { guidance } from "@serena/core";
import { toJsonSchema } from "@serena/core/adapter";
import * as z from "zod";
import { COMMAND, PLUGIN } from "./identity.js";
import { reword } from "./reword.js";
import { hints, settingsSchema } from "./settings.js";
import { type PluginTool, TOOLS } from "./tool-table.js";

const { name, version, type, openclaw } = JSON.parse(readFileSync("package.json", "utf8"));

const sections: Record<string, string[]> = {
  rules: guidance((wanted) => TOOLS.find(({ tool }) => tool === wanted)?.name).map((rule) => `- ${rule}`),
  "short-names": TOOLS.flatMap(({ name, short }) => (short ? `- \`${name}\` is \`${short}\`.` : [])),
  tools: TOOLS.map(referenceRow),
};

for (const page of ["SKILL.md", "references/tools.md"]) {
  const template = readFileSync(path.join("skill", page), "utf8");
  const filled = template.replace(/<!-- (\S+) -->/g, (comment, key) => sections[key]?.join("\n") ?? comment);
  write(path.join("dist/skills/serena", page), filled);
}
writeJson("openclaw.plugin.json", manifest("dist/skills"));

// OpenClaw links no folder whose `node_modules` has links that leave it, as a workspace's has.
// `dist` has no `node_modules`, and these two files make it a plugin of its own.
writeJson("dist/openclaw.plugin.json", manifest("skills"));
writeJson("dist/package.json", {
  name,
  version,
  type,
  openclaw: { ...openclaw, extensions: ["./index.js"] },
});

function manifest(skills: string) {
  const tools = TOOLS.flatMap(({ name, short, optional }) => {
    const metadata = optional ? { optional, sideEffecting: true } : { profiles: ["coding"] };
    return (short ? [name, short] : [name]).map((each) => [each, metadata] as const);
  });
  const { $schema, ...configSchema } = z.toJSONSchema(settingsSchema, {
    io: "input",
    target: "draft-7",
    // The hints describe each setting.
    metadata: z.registry(),
  });
  const uiHints = Object.entries(settingsSchema.shape).map(([key, setting]) => [key, hints.get(setting)]);
  return {
    ...PLUGIN,
    version,
    activation: { onStartup: true },
    cliCommands: [COMMAND],
    skills: [skills],
    contracts: { tools: tools.map(([tool]) => tool) },
    toolMetadata: Object.fromEntries(tools),
    configSchema,
    uiHints: Object.fromEntries(uiHints),
  };
}

function referenceRow(tool: PluginTool): string {
  const { properties, required = [] } = toJsonSchema(tool.shown);
  const parameters = Object.keys(properties)
    .filter((parameter) => parameter !== "projectPath")
    .map((parameter) => (required.includes(parameter) ? `**\`${parameter}\`**` : `\`${parameter}\``));
  return `| \`${tool.name}\` | ${parameters.join(", ")} | ${reword(tool.description, tool, TOOLS)} |`;
}

function writeJson(file: string, value: object): void {
  write(file, `${JSON.stringify(value, null, 2)}\n`);
}

function write(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}
