import { setTimeout as sleep } from "node:timers/promises";
import { listServers, stopServers } from "@serena/core/adapter";
import { Sandbox, TSCONFIG, until } from "@serena/testing";
import type { Outcome, Run } from "../command.ts";
import { onInterrupt } from "../support/interrupt.ts";
import { Random } from "../support/random.ts";
import { ClientProcess } from "./client-process.ts";
import { MemoryWatch } from "./memory-watch.ts";
import { type Language, Plot } from "./plot.ts";
import { FAULTS, Saboteur } from "./saboteur.ts";
import { type Ledger, User } from "./user.ts";

const CLIENTS = 15;
const CALLS_PER_FAULT = 200;
const PROJECTS: Record<string, Language[]> = { mixed: ["ts", "py"], python: ["py"], typescript: ["ts"] };

/** Many clients call while processes are killed and stopped. Errors that say so are fine; nothing else may go wrong. */
export default async function faults({
  samples: total = 5000,
  seed,
  log,
}: Pick<Run, "samples" | "seed" | "log">): Promise<Outcome> {
  if (process.platform !== "linux")
    throw new Error("The fault run finds its processes in /proc, so it needs Linux.");
  const sandbox = new Sandbox();
  const { stateDir } = sandbox;
  const saboteur = new Saboteur(sandbox, new Random(seed, "faults"));
  const failures: string[] = [];
  const ledger: Ledger = {
    calls: 0,
    endings: new Map(),
    edits: new Map(),
    fail: (message) =>
      failures.push(
        `Near call ${ledger.calls}, after ${saboteur.history.slice(-3).join(", ") || "no fault"}: ${message}`,
      ),
  };
  const { roots, users } = populate(sandbox, seed, ledger);
  const end = async () => {
    await Promise.all(users.map(({ client }) => client.close()));
    await stopServers({ stateDir });
    await until(() => sandbox.processes().length === 0, 20_000).catch(() => {});
    for (const { command } of sandbox.processes()) failures.push(`Left behind: ${command}`);
    await sandbox.close().catch(() => {});
  };
  using _ = onInterrupt(end);
  try {
    await Promise.all(users.map((user) => user.checkRecovery()));
    const servers = await listServers({ stateDir });
    if (servers.length !== roots.length)
      ledger.fail(`${servers.length} project servers run for ${roots.length} projects`);
    const memory = new MemoryWatch(
      servers.find(({ root }) => root === roots[0])?.pid,
      users.slice(-3).map(({ client }) => client),
    );
    for (const pid of memory.pids) saboteur.spared.add(pid);

    ledger.calls = 0;
    ledger.endings.clear();
    const faultCount = Math.max(FAULTS.length, Math.round(total / CALLS_PER_FAULT));
    const isOver = () => ledger.calls >= total && saboteur.history.length >= faultCount;
    const sabotage = async () => {
      const deadline = Date.now() + Math.max(600_000, total * 300);
      while (!isOver()) {
        if (Date.now() > deadline) throw new Error(`The run stalled at call ${ledger.calls}.`);
        await sleep(100);
        const struck = saboteur.history.length;
        if (struck === faultCount || ledger.calls < ((struck + 0.5) * total) / faultCount) continue;
        saboteur.strike();
        if (saboteur.history.length === struck) continue;
        log(`call ${ledger.calls}: ${saboteur.history.at(-1)}`);
        await memory.sample();
      }
    };
    let isSabotaging = true;
    const work = async (user: User) => {
      while (isSabotaging) await user.step();
    };
    await Promise.all([
      sabotage().finally(() => {
        isSabotaging = false;
      }),
      ...users.map(work),
    ]);
    await saboteur.finish();
    const listed = (counts: Map<string, number>) =>
      [...counts].map(([name, count]) => `${count} ${name}`).join(", ");
    const summary = [
      `${ledger.calls} calls from ${CLIENTS} clients under ${faultCount} faults: ${listed(ledger.endings)}`,
      `Edits made: ${listed(ledger.edits)}`,
    ];
    if ((ledger.endings.get("answered") ?? 0) < 0.75 * ledger.calls)
      ledger.fail("Over a quarter of the calls failed");

    await Promise.all(users.map((user) => user.checkRecovery()));
    await memory.sample();
    const growth = memory.verdict(total);
    failures.push(...growth.failures);
    return { summary: [...summary, ...growth.summary], failures };
  } finally {
    await end();
  }
}

/** Most clients keep to one project, as hosts do. The last three use all. */
function populate(sandbox: Sandbox, seed: number, ledger: Ledger) {
  const clients = Array.from({ length: CLIENTS }, (_, client) => client);
  const projects = Object.entries(PROJECTS).map(([name, languages], project) => {
    const plots = clients.map(
      (client) => new Plot(project, client, languages[client % languages.length] as Language),
    );
    const root = sandbox.project(
      Object.assign({ "tsconfig.json": TSCONFIG }, ...plots.map((plot) => plot.files())),
      name,
    );
    for (const plot of plots) plot.root = root;
    return { root, plots };
  });
  const roots = projects.map(({ root }) => root);
  const users = clients.map((client) => {
    const own = projects.filter((_, project) => client >= CLIENTS - 3 || project === client % roots.length);
    const plots = own.map(({ plots }) => plots[client] as Plot);
    return new User(new ClientProcess(roots, sandbox.env), plots, new Random(seed, "user", client), ledger);
  });
  return { roots, users };
}
