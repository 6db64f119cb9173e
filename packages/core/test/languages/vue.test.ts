import { symlinkSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { git, writeFiles } from "@serena/testing";
import { installFromNpm } from "@serena/testing/toolchains";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { useSandbox } from "../use-sandbox.ts";
import { WEB_FRAME } from "./web-frame.ts";

const APP = {
  ...WEB_FRAME,
  "src/price.ts":
    "export function tax(n: number) { return n * 0.2; }\nexport interface Item { unitPrice?: number }\n",
  "src/PriceTag.vue": `<script setup lang="ts">
import { tax } from "./price";
defineProps<{ maxCount?: number; size?: number }>();
const emit = defineEmits<{ valueChange: [n: number] }>();
</script>
<template>
  <b @click="emit('valueChange', 1)">{{ tax(maxCount ?? 1) }} {{ size }}</b>
</template>
`,
  "src/App.vue": `<script setup lang="ts">
import PriceTag from "./PriceTag.vue";
import { type Item, tax } from "./price";
const size = 2;
const item: Item = {};
const { unitPrice = 0 } = item;
</script>
<template>
  <PriceTag :max-count="tax(unitPrice)" :size @value-change="(n) => n + (item.unitPrice ?? 0)" />
</template>
`,
};

const kit = useSandbox({ toolchains: [installFromNpm], keepBetweenTests: true });
let root: string;
let serena: Serena;
beforeAll(async () => {
  ({ root, serena } = kit.open(APP));
  symlinkSync((await installFromNpm()).modules, path.join(root, "node_modules"), "junction");
});

test.each([
  ["a function in scripts and templates", "tax", "price.ts", 1, "duty", ['"duty(unitPrice)"', "{{ duty("]],
  ["a prop in its kebab case", "maxCount", "PriceTag.vue", 3, "topCount", [":top-count=", "(topCount ??"]],
  ["the variable of a shorthand", "size", "App.vue", 4, "width", [':size="width"']],
  [
    "a destructured variable alone",
    "unitPrice",
    "App.vue",
    6,
    "cost",
    ["{ unitPrice: cost = 0 }", "item.unitPrice"],
  ],
])("with default settings, it renames %s", async (_, name_path, file, line, new_name, texts) => {
  await serena.call("rename_symbol", { name_path, relative_path: `src/${file}`, line, new_name });
  const added = git(root, "diff", "--unified=0").match(/^\+.*/gm)?.join("\n");
  for (const text of texts) expect(added).toContain(text);
  git(root, "commit", "--quiet", "--all", "--message=Rename");
});

test("an event's rename stops at its listeners, which can be renamed in their own spelling", async () => {
  const event = {
    name_path: "valueChange",
    relative_path: "src/PriceTag.vue",
    line: 4,
    new_name: "valueSet",
  };
  await expect(serena.call("rename_symbol", event)).rejects.toThrow(/may use it.*@value-change/s);
  const { text } = await serena.call("rename_symbol", { ...event, unconfirmed: "rename" });
  for (const part of ["@value-set=", "emit('valueSet'"]) expect(text).toContain(part);
});

test("the result passes vue-tsc", () => execa("vue-tsc", { cwd: root }));

test("what only a template uses is not deleted", async () => {
  await expect(
    serena.call("safe_delete_symbol", { name_path_pattern: "width", relative_path: "src/App.vue" }),
  ).rejects.toThrow(/in use/);
});

test("an error in a template is found", async () => {
  writeFiles(root, { "src/Bad.vue": '<script setup lang="ts"></script>\n<template>{{ lost }}</template>\n' });
  const { text } = await serena.call("get_diagnostics_for_file", { relative_path: "src/Bad.vue" });
  expect(text).toMatch(/'lost' does not exist/);
});
