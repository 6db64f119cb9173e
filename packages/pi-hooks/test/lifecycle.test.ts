import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { Sandbox, SHOP, serenaProgram, until } from "@serena/testing";
import { installPiPackages, PiHome, textOf } from "@serena/testing/pi";
import { afterAll, beforeAll, expect, test } from "vitest";
import { recordedHooks } from "./stand-in.ts";

const sandbox = new Sandbox();
const root = sandbox.project(SHOP);
// The opening text is only sent to a model that has the tools which it names.
sandbox.env.SERENA_TOOLS = "activate_project,initial_instructions";
beforeAll(() => installPiPackages().then(() => {}));
afterAll(() => sandbox.close());

const contexts = ({ messages }: { messages: Parameters<typeof textOf>[0][] }) =>
  messages.map(textOf).filter((text) => text.startsWith("**IMPORTANT**"));

test("the text of Serena arrives with only its activation clause changed", async () => {
  const program = path.join(path.dirname(serenaProgram()), "serena-hooks");
  const reply = execFileSync(program, ["activate"], { input: '{"session_id":"a"}', env: sandbox.env });
  const [before, after] = JSON.parse(String(reply)).hookSpecificOutput.additionalContext.split(
    "activate it using Serena's activate_project tool unless already done.",
  );
  await using home = await PiHome.create(sandbox);
  const { stderr } = await home.print(root, [], { env: { SERENA_BIN: serenaProgram() } });
  expect(home.model.requests).toHaveLength(1);
  expect(home.model.last.messages.slice(1).map(textOf)).toEqual([
    "go",
    `${before}if Serena's \`activate_project\` tool is available, activate it unless already done.${after}`,
  ]);
  expect(stderr).toBe("");
});

test("the model has the text exactly once, whatever happens to the session", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root);
  const copiesAfter = async (action: () => Promise<unknown>) => {
    await action();
    await pi.run();
    return contexts(home.model.last).length;
  };
  const forkAt = async (index: number) =>
    pi.send("fork", { entryId: (await pi.send("get_fork_messages")).messages.at(index).entryId });
  const { sessionFile } = await pi.send("get_state");
  const copies = {
    reloadBeforeAnyPrompt: await copiesAfter(() => pi.command("/test-reload")),
    secondPrompt: await copiesAfter(async () => {}),
    reload: await copiesAfter(() => pi.command("/test-reload")),
    rewindToMiddle: await copiesAfter(() => pi.rewind(1)),
    rewindTwice: await copiesAfter(() => pi.rewind().then(() => pi.rewind())),
    compaction: await copiesAfter(() => pi.run().then(() => pi.send("compact"))),
    newSession: await copiesAfter(() => pi.send("new_session")),
    resume: await copiesAfter(() => pi.send("switch_session", { sessionPath: sessionFile })),
    forkAtEnd: await copiesAfter(() => forkAt(-1)),
    forkAtStart: await copiesAfter(() => forkAt(0)),
  };
  expect(Object.entries(copies).filter(([, count]) => count !== 1)).toEqual([]);
  expect(pi.notices).toEqual([]);
  expect(await pi.quit()).toBe(0);

  await home.print(root, [], { args: ["--continue", "go"] });
  expect(home.model.last.messages.length).toBeGreaterThan(3);
  expect(contexts(home.model.last)).toHaveLength(1);
});

test("a compaction in the middle of a run costs neither the text nor a turn", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root);
  await pi.run();
  await pi.prompt({ calls: [["bash", { command: "echo a" }]], tokens: 127_000 }, [
    ["bash", { command: "echo b" }],
  ]);
  const kinds = pi.events.map(({ type }) => type);
  expect(kinds.lastIndexOf("tool_execution_start")).toBeGreaterThan(kinds.indexOf("compaction_end"));
  expect(kinds).toContain("compaction_end");
  await pi.run();
  expect(home.model.requests.map((request) => contexts(request).length)).toEqual([1, 1, 1, 1, 1]);
});

test("each session is activated and cleaned up under its own id, and a reload keeps the count", async () => {
  await using home = await PiHome.create(sandbox);
  const hooks = recordedHooks(sandbox);
  const pi = await home.start(root, hooks);
  const first = (await pi.send("get_state")).sessionId;
  const counter = path.join(sandbox.home, ".serena/hook_data", first);
  const search = () => pi.call("bash", { command: "grep -r tax src" });
  await search();
  await search();
  await pi.command("/test-reload");
  await until(() => hooks.runs().length === 4);
  expect(await search()).toContain("Too many consecutive grep calls");
  await pi.rewind();
  await pi.run();
  expect(existsSync(counter)).toBe(true);
  await pi.send("new_session");
  expect(existsSync(counter)).toBe(false);
  const second = (await pi.send("get_state")).sessionId;
  await pi.run();
  await pi.quit();
  const ran = (id: string, ...actions: string[]) =>
    actions.map((action) => [`${action} --client claude-code`, id]);
  expect(hooks.runs().map(({ args, session_id }) => [args, session_id])).toEqual([
    ...ran(first, "activate", "remind", "remind", "activate", "remind", "activate", "cleanup"),
    ...ran(second, "activate", "cleanup"),
  ]);
});
