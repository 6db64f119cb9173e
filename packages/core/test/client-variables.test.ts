import { chmodSync } from "node:fs";
import path from "node:path";
import { listServers, stopServers } from "@serena/core/adapter";
import { BLOG, PAIR, serenaProgram, writeFiles } from "@serena/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withSafePaths } from "../src/support/launch/environment.js";
import { hostWith } from "./environments.js";
import { failure, found, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();

test("a search path keeps just its absolute entries outside the project, in their order", () => {
  const entry = fc.constantFrom(
    "",
    ".",
    "lib",
    "../x",
    "/work/app",
    "/work/app/bin",
    "/work/apple",
    "/usr/bin",
  );
  fc.assert(
    fc.property(
      fc.array(entry),
      fc.constantFrom("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "GEM_PATH"),
      (entries, name) => {
        const kept = entries.filter((it) => it === "/work/apple" || it === "/usr/bin").join(":");
        expect(withSafePaths({ [name]: entries.join(":"), TZ: "" }, "/work/app")).toEqual({
          TZ: "",
          ...(kept && { [name]: kept }),
        });
      },
    ),
    { seed: 20270102 },
  );
});

describe("what a client sees does not depend on who came first", () => {
  test("each has the settings of its own SERENA_HOME, and its own git settings", async () => {
    const root = kit.sandbox.project({ "a.txt": "" });
    writeFiles(root, { "x.key": "" });
    writeFiles(`${root}-own`, { "serena_config.yml": "ignored_paths: [a.txt]\n", "git/ignore": "*.key\n" });
    const hosts = [{}, { SERENA_HOME: `${root}-own` }, { XDG_CONFIG_HOME: `${root}-own` }];
    for (const order of [hosts, hosts.toReversed()]) {
      const seen = new Map<object, string[]>();
      for (const variables of order)
        seen.set(
          variables,
          (await (await hostWith(kit, variables, root)).call("find_file", { file_mask: "*" })).data.files,
        );
      expect(hosts.map((host) => seen.get(host))).toEqual([["a.txt", "x.key"], ["x.key"], ["a.txt"]]);
      await stopServers();
    }
  });

  test("a toolchain that the project does not use parts nobody", async () => {
    const poor = { PATH: `${path.join(kit.sandbox.folder, "bin")}:/usr/bin:/bin` };
    const other = kit.sandbox.project(PAIR);
    for (const variables of [poor, { JAVA_HOME: "/opt/java", GOFLAGS: "-tags=x" }])
      await hostWith(kit, variables, other);
    expect(await listServers({ root: other })).toMatchObject([{ clients: 2 }]);
  });

  test("a start that failed for want of a variable works once a client brings it", async () => {
    const root = kit.sandbox.project(BLOG);
    const command = `${root}-launcher`;
    writeFiles(kit.sandbox.folder, {
      [path.basename(command)]:
        `#!/bin/sh\n[ "$UV_OFFLINE" ] || { echo offline >&2; exit 1; }\nexec "${serenaProgram()}" "$@"\n`,
    });
    chmodSync(command, 0o755);
    await expect(found(await hostWith(kit, {}, root, { command }), "Post")).rejects.toMatchObject(
      failure("launch_failed"),
    );
    expect(await found(await hostWith(kit, { UV_OFFLINE: "1" }, root, { command }), "Post")).toEqual([
      "blog/post.py Post",
    ]);
    expect(await listServers()).toHaveLength(1);
  });
});
