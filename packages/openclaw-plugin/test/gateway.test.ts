// The packed tarball in one real gateway, with every tool switched on.

import { git } from "@serena/testing";
import { afterAll, afterEach, beforeAll, describe } from "vitest";
import { conversationTests } from "./gateway/conversations.ts";
import { openclaw, sandbox, settings, shop } from "./gateway/fixture.ts";
import { httpTests } from "./gateway/http.ts";
import { operatorTests } from "./gateway/operator.ts";
import { turnTests } from "./gateway/turns.ts";

beforeAll(async () => {
  await openclaw.install();
  await openclaw.configure(settings);
  await openclaw.start();
}, 600_000);

afterEach(() => {
  git(shop, "checkout", "--quiet", ".");
  git(shop, "clean", "-fdq");
});

afterAll(async () => {
  await openclaw.stop();
  await sandbox.close();
});

// The gateway is slow to install and start, so these share one. Each builds on the conversations before it.
describe("over HTTP", httpTests);
describe("many conversations", conversationTests);
describe("in an agent turn", turnTests);
describe("the operator", operatorTests);
