import { isAlive, kill, linuxState } from "../../support/process-id.js";
import { descendantsOf, markedProcesses, type ProcessInfo } from "../../support/process-table.js";

/** The processes of one language server. */
interface Group {
  /** Those on which its answers depend. */
  vital: number[];
  all: number[];
  /** False for a tap, and where the system shows no command lines. */
  isSerenas: boolean;
  stoppedChecks: number;
}

const HELPER = /tsserver\.js|langserver|language-server/;

/** A server and its companion, such as Svelte's and its tsserver, come from one folder of Serena's downloads. */
const INSTALL_FOLDER = /[\\/]static[\\/](\w+)[\\/]/;

/**
 * Watches the children of one Serena. Serena 2.1 starts a server again when it finds that its process has ended, and
 * does not notice the end of a helper. So all of a server's processes are ended when one fails, and the others run on.
 */
export class ServerWatch {
  private groups: Group[] = [];
  private expected = 0;

  constructor(
    private readonly serena: number,
    private readonly mark: string,
    private readonly onRestart: (reason: string) => void,
  ) {}

  get isWatching(): boolean {
    return this.expected > 0;
  }

  /** Whether a server was ended, and Serena has not started it again. */
  get isMissingOne(): boolean {
    return this.groups.length < this.expected;
  }

  async find(): Promise<void> {
    const all = await markedProcesses(this.mark, this.serena);
    const byServer = new Map<string | number, ProcessInfo[]>();
    for (const child of all.filter(({ parent }) => parent === this.serena)) {
      const tree = [child, ...descendantsOf(child.pid, all)];
      const key = (!isTap(child) && INSTALL_FOLDER.exec(child.command)?.[1]) || child.pid;
      byServer.set(key, [...(byServer.get(key) ?? []), ...tree]);
    }
    this.groups = [...byServer.values()].map((tree) => ({
      vital: tree.filter((it) => it.parent === this.serena || HELPER.test(it.command)).map(({ pid }) => pid),
      all: tree.map(({ pid }) => pid),
      isSerenas: tree.every((it) => it.command && !isTap(it)),
      stoppedChecks: 0,
    }));
    this.expected = Math.max(this.expected, this.groups.length);
  }

  /** Ends the servers that have lost a process. False if only a new Serena would bring one back. */
  endBroken(): boolean {
    return this.end(({ vital }) => !vital.every(isAlive), "A language server ended");
  }

  /** Called every second. A process that stays stopped is hung, and need not run into the deadline. */
  endStopped(): boolean {
    for (const group of this.groups)
      group.stoppedChecks = group.vital.some((pid) => linuxState(pid) === "T") ? group.stoppedChecks + 1 : 0;
    return this.end(({ stoppedChecks }) => stoppedChecks > 3, "A language server was stopped");
  }

  /** Ends the servers that have no direct line, so that Serena starts them anew. False if it knows of none. */
  renew(reason: string): boolean {
    const hasAny = this.isMissingOne || this.groups.some(({ isSerenas }) => isSerenas);
    return hasAny && this.end(({ isSerenas }) => isSerenas, reason);
  }

  private end(isChosen: (group: Group) => boolean, reason: string): boolean {
    const chosen = this.groups.filter(isChosen);
    if (!chosen.every(({ isSerenas }) => isSerenas)) return false;
    for (const pid of chosen.flatMap(({ all }) => all)) if (isAlive(pid)) kill(pid);
    this.groups = this.groups.filter((group) => !chosen.includes(group));
    if (chosen.length > 0) this.onRestart(reason);
    return true;
  }
}

function isTap({ command }: ProcessInfo): boolean {
  return command.includes("tap.cjs");
}
