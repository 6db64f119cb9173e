import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PINNED_SERENA } from "@serena/core/adapter";
import { Sandbox, SHOP, serenaProgram, until } from "@serena/testing";
import { type Call, installPiPackages, PiHome, textOf } from "@serena/testing/pi";
import { afterAll, beforeAll, expect, test } from "vitest";
import { recordedHooks } from "./stand-in.ts";

const sandbox = new Sandbox();
const root = sandbox.project(SHOP);
beforeAll(() => installPiPackages().then(() => {}));
afterAll(() => sandbox.close());

const SEARCH: Call = ["bash", { command: "git grep -c tax src/quote.ts" }];
const FOUND = "src/quote.ts:2\n";
const HANG = "{ trap '' TERM; sleep 600 & wait; }";
const sleepers = () => sandbox.processes().filter(({ command }) => command.startsWith("sleep 600"));

test.each([
  ["fails", "echo 'no module named click' >&2; exit 3", "ended with code 3. no module named click"],
  ["prints no JSON", "echo hello; exit", 'not a JSON object: "hello\\n"'],
  ["prints null", "echo null; exit", "not a JSON object"],
  ["floods its output", "exec yes", "more than 1 MB"],
])("a hook that %s warns once for each action, and is tried again", async (_, script, evidence) => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root, recordedHooks(sandbox, script));
  expect(await pi.run([SEARCH, SEARCH, SEARCH])).toEqual([FOUND, FOUND, FOUND]);
  await pi.rewind();
  await pi.run();
  expect(await pi.quit()).toBe(0);
  expect(pi.notices.map((notice) => /serena-hooks (\w+)`/.exec(notice)?.[1])).toEqual([
    "activate",
    "remind",
    "cleanup",
  ]);
  for (const notice of pi.notices) expect(notice).toContain(evidence);
});

test("a hook that failed once still counts later searches", async () => {
  await using home = await PiHome.create(sandbox);
  const script = `[ "$1" = remind ] && mkdir "$0.failed" 2>/dev/null && exit 1`;
  const pi = await home.start(root, recordedHooks(sandbox, script));
  const results = await pi.run([SEARCH, SEARCH, SEARCH, SEARCH]);
  expect(results).toEqual([FOUND, FOUND, FOUND, expect.stringContaining("Too many")]);
});

test("a hook that closes its input early harms nothing", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root, recordedHooks(sandbox, "exec <&-; exit"));
  expect(await pi.call("bash", { ...SEARCH[1], padding: "x".repeat(1_000_000) })).toBe(FOUND);
  expect(await pi.quit()).toBe(0);
  expect(pi.notices).toEqual([]);
});

test("a hook that ignores SIGTERM is ended after 10 s, or at once by an abort", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root, recordedHooks(sandbox, `[ "$1" = remind ] && ${HANG}`));
  const aborted = pi.prompt([SEARCH]);
  await until(() => sleepers().length > 0);
  await pi.send("abort");
  await aborted;
  await until(() => sleepers().length === 0);
  expect(pi.notices).toEqual([]);

  expect(await pi.run([SEARCH])).toEqual([FOUND]);
  expect(pi.notices).toEqual([expect.stringContaining("no answer within 10 s")]);
  await until(() => sleepers().length === 0);
});

test("Pi neither starts nor ends later for an `activate` that hangs", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root, recordedHooks(sandbox, `[ "$1" = activate ] && ${HANG}`));
  await until(() => sleepers().length > 0);
  expect(await pi.quit()).toBe(0);
  // Had Pi waited, the deadline would have passed and left a warning.
  expect(pi.notices).toEqual([]);
  await until(() => sleepers().length === 0);
});

test("a missing program is reported, and found once core has installed Serena", async () => {
  await using home = await PiHome.create(sandbox);
  const state = path.join(sandbox.folder, "empty-state");
  const env = {
    PATH: path.join(sandbox.folder, "nothing"),
    SERENA_KIT_HOME: state,
    SERENA_TOOLS: "activate_project",
  };
  expect((await home.print(root, [], { env })).stderr).toMatch(
    /activate`: it is not installed. Install Serena/,
  );

  const pi = await home.start(root, { env });
  const hasText = () => home.model.last.messages.some((message) => textOf(message).includes("**IMPORTANT**"));
  await pi.run();
  await pi.run();
  expect([hasText(), pi.notices.length]).toEqual([false, 1]);
  mkdirSync(path.join(state, "tools"), { recursive: true });
  writeFileSync(path.join(state, `tools/serena-${PINNED_SERENA}.txt`), path.dirname(serenaProgram()));
  await pi.run();
  expect(hasText()).toBe(true);
});
