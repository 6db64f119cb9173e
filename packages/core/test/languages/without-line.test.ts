import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { doctor, listServers } from "@serena/core/adapter";
import { BLOG, PAIR, servers, until, writeFiles } from "@serena/testing";
import { installFromNpm } from "@serena/testing/toolchains";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { found, useSandbox } from "../use-sandbox.ts";
import { WEB_FRAME } from "./web-frame.ts";

const toolchains = [installFromNpm];

const PHP = {
  "Cart.php": `<?php
interface Priced { public function total(): int; }

class Cart implements Priced
{
    public function total(): int { return tax(1); }
    public function __toString(): string { return "cart"; }
}
`,
  "price.php": "<?php\nfunction tax(int $cents): int { return $cents; }\n",
  "main.php": "<?php\necho (new Cart())->total(), TAX(5);\n",
};

describe("PHP beside Python", () => {
  const kit = useSandbox({ toolchains, keepBetweenTests: true });
  let root: string;
  let serena: Serena;
  const read = (file: string) => readFileSync(path.join(root, file), "utf8");
  beforeAll(() => {
    ({ root, serena } = kit.open({ ...PHP, ...BLOG, ...servers("php", "python_ty") }));
  });

  test("implementations that its server cannot list are found, or it says so", async () => {
    const ask = (name_path: string) =>
      serena.call("find_implementations", { name_path, relative_path: "Cart.php" });
    expect((await ask("Priced")).data.symbols).toMatchObject([{ namePath: "Cart" }]);
    await expect(ask("Cart")).rejects.toThrow(/may be unable to/);
  });

  test("a rename takes in an interface, and a call in another case", async () => {
    await serena.call("rename_symbol", {
      name_path: "Cart/total",
      relative_path: "Cart.php",
      new_name: "sum",
    });
    await serena.call("rename_symbol", { name_path: "tax", relative_path: "price.php", new_name: "duty" });
    expect(read("Cart.php")).toBe(PHP["Cart.php"].replaceAll("total", "sum").replace("tax", "duty"));
    expect(read("main.php")).toBe("<?php\necho (new Cart())->sum(), duty(5);\n");
  });

  test("what the language calls by name is not deleted", async () => {
    const symbol = { name_path_pattern: "Cart/__toString", relative_path: "Cart.php" };
    await expect(serena.call("safe_delete_symbol", symbol)).rejects.toThrow(/may call it by its name/);
  });

  test("the death of its server costs neither Serena nor the other language", async () => {
    const [server, other] = [/intelephense/, /\bty server|start-mcp-server/];
    const [dead, alive] = [kit.pids(server), kit.pids(other)];
    expect([dead.length > 0, alive.length > 1]).toEqual([true, true]);
    for (const pid of dead) process.kill(pid, "SIGKILL");
    await until(() => !kit.pids(server).some((pid) => dead.includes(pid)));
    writeFiles(root, { "late.php": "<?php\nfunction late() {}\n" });
    expect(await found(serena, "late")).toEqual(["late.php late"]);
    expect(kit.pids(other)).toEqual(expect.arrayContaining(alive));
    expect(await listServers()).toMatchObject([{ restarts: 1 }]);
  });

  test("doctor tries both", async () => {
    const tried = ["php", "python"].map((name) => expect.objectContaining({ name, status: "ok" }));
    expect(await doctor({ workspace: root })).toEqual(expect.arrayContaining(tried));
  });
});

describe("Svelte", () => {
  const kit = useSandbox({ toolchains });

  test("renames reach the markup, and spell out a shorthand", async () => {
    const app = (tax: string, size: string, shorthand: string) => `<script lang="ts">
  import Tag from "./Tag.svelte";
  import { ${tax} } from "./price";
  const ${size} = 2;
</script>
<p>the size is {${tax}(${size})}</p>
<Tag ${shorthand} />
`;
    const { root, serena } = kit.open({
      ...WEB_FRAME,
      "src/App.svelte": app("tax", "size", "{size}"),
      "src/Tag.svelte": '<script lang="ts">\n  export let size: number;\n</script>\n<b>{size}</b>\n',
      "src/price.ts": "export function tax(n: number) { return n * 0.2; }\n",
    });
    symlinkSync((await installFromNpm()).modules, path.join(root, "node_modules"), "junction");
    await serena.call("rename_symbol", {
      name_path: "size",
      relative_path: "src/App.svelte",
      new_name: "width",
    });
    await serena.call("rename_symbol", { name_path: "tax", relative_path: "src/price.ts", new_name: "duty" });
    expect(readFileSync(path.join(root, "src/App.svelte"), "utf8")).toBe(
      app("duty", "width", "size={width}"),
    );
    await execa("svelte-check", { cwd: root });
  });
});

describe("typescript_vts", () => {
  const kit = useSandbox({ toolchains });

  test("an error is reported, or the file is said to be unchecked", async () => {
    const { serena } = kit.open({
      ...PAIR,
      "bad.ts": 'export const n: number = "a";\n',
      ...servers("typescript_vts"),
    });
    const { text } = await serena.call("get_diagnostics_for_file", { relative_path: "bad.ts" });
    expect(text).toMatch(/not assignable|run the compiler/);
    expect(text).not.toMatch(/^No (diagnostics|errors)/);
  });
});
