import path from "node:path";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type CallOptions, createSerena, type Progress, type Serena } from "@serena/core";
import {
  doctor,
  isToolName,
  listServers,
  realPath,
  renderChecks,
  renderStatus,
  toolNames,
} from "@serena/core/adapter";
import { Checkouts } from "./checkouts.js";
import type { PiTool } from "./describe-tools.js";
import { FileLocks, type Queue } from "./mutation-queue.js";
import type { Details } from "./render.js";

/** Pi's modules resolve only in the entry, which hands over what is needed of them. */
export interface Host {
  pi: ExtensionAPI;
  ctx: ExtensionContext;
  queue: Queue;
}

type Args = Record<string, unknown>;

/** These change only the file that they name. Any other edit says which files it will change once it has worked that out. */
const ONE_FILE = [
  "replace_symbol_body",
  "insert_before_symbol",
  "insert_after_symbol",
  "replace_content",
  "create_text_file",
];

/** All that needs core. It is loaded on first use. */
export class Runtime {
  readonly checkouts: Checkouts;
  private readonly serena: Serena;
  private readonly folder: string;
  private readonly states = new Map<string, string>();
  private shownRoot?: string;
  private isClosed = false;

  constructor(
    private readonly host: Host,
    private readonly tools: PiTool[],
  ) {
    this.folder = host.ctx.cwd;
    this.serena = createSerena({
      workspace: this.folder,
      // Keeps `call_tool` from reaching what the user has not turned on.
      denyTools: toolNames.filter((name) => !tools.some((tool) => tool.name === name)),
      allowShell: true,
      onEvent: ({ type, root }) => {
        this.states.set(root, { attached: "connected", detached: "idle" }[type as string] ?? type);
        this.show(this.shownRoot ?? root);
      },
    });
    this.checkouts = new Checkouts(this.serena, host.pi, host.ctx);
  }

  async call(
    name: string,
    input: object,
    signal: AbortSignal | undefined,
    onProgress: (text: string) => void,
  ): Promise<Details & { text: string }> {
    const { tool, args } = unwrap(name, input as Args);
    if (tool === "activate_project") return this.activate(args);
    const follow = (own: Args) => {
      for (const key of ["relative_path", "new_path"])
        if (typeof own[key] === "string" && own[key] !== "")
          own[key] = this.checkouts.followArgument(own[key]);
      return own;
    };
    follow(args);
    if (Array.isArray(args.edits))
      args.edits = args.edits.map((step) => ({ ...step, tool_args: follow({ ...step?.tool_args }) }));
    const root = this.checkouts.current();
    this.show(root);
    const options: CallOptions = {
      project: root,
      signal,
      onProgress: (progress) => onProgress(describeProgress(progress)),
      // Pi's own tools take paths from its folder, so the model must know when ours start elsewhere.
      heading: root === realPath(this.folder) ? undefined : `In ${root}`,
    };
    const isEdit = this.tools.some(({ name, access }) => name === tool && access === "write");
    const locks = new FileLocks(this.host.queue, options);
    try {
      const named = args.relative_path;
      if (isEdit && !args.dry_run && typeof named === "string" && ONE_FILE.includes(tool))
        await locks.hold([path.resolve(root, named)]);
      const { text, spillPath } = await this.serena.callUntyped(tool, args, {
        ...options,
        beforeWrite: (files) => locks.hold(files),
      });
      return { text, root, spillPath, isEdit };
    } finally {
      locks.release();
    }
  }

  /** What one of Pi's own edits did to the project's errors, if its server is warm and there is something to say. */
  async errorsAfter(
    file: string,
    before: Buffer | null,
    signal: AbortSignal | undefined,
  ): Promise<string | undefined> {
    const root = this.serena.root(file);
    if (!(await listServers({ root })).some(({ state }) => state === "ready")) return undefined;
    // The check reads, so it needs none of the tools that the user may have left off.
    await using scope = this.serena.scope({ denyTools: [] });
    const { data, text } = await scope.check({ project: root, earlier: { [file]: before }, signal });
    return data.added.length > 0 ? `The edit was made. ${text}` : undefined;
  }

  /** The tools that Serena's settings leave in the current checkout. */
  allowedTools(): string[] {
    let project: string | undefined;
    try {
      project = this.checkouts.current();
    } catch {
      // There is no project. A call says so.
    }
    return this.serena.tools({ project }).map(({ name }) => name);
  }

  async status(): Promise<string> {
    const root = this.checkouts.current();
    const servers = (await listServers({ root })).map(renderStatus);
    const state = servers.join("\n") || `${root}: not running. The first Serena call starts it.`;
    return `${state}\nTools: ${this.tools.map(({ piName }) => piName).join(", ")}`;
  }

  async restart(): Promise<string> {
    return renderStatus(await this.serena.restart({ project: this.checkouts.current() }));
  }

  async doctor(): Promise<string> {
    return renderChecks(await doctor({ workspace: this.folder }));
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.serena.close();
  }

  /** In a scope of its own: the session, not the client, remembers where the agent is. */
  private async activate(args: Args): Promise<Details & { text: string }> {
    const scope = this.serena.scope();
    const { text } = await scope.callUntyped("activate_project", args).finally(() => scope.close());
    const root = scope.root();
    this.checkouts.moveTo(root);
    return { text, root };
  }

  /** Puts a project's last known state into Pi's footer. */
  private show(root: string): void {
    this.shownRoot = root;
    const state = this.states.get(root);
    // The context of a session that has ended throws.
    if (state && !this.isClosed)
      this.host.ctx.ui.setStatus("serena", `Serena ${state} (${path.basename(root)})`);
  }
}

/** A tool of the catalogue behind `call_tool` follows worktrees and joins the queue as it would by itself. */
function unwrap(tool: string, args: Args): { tool: string; args: Args } {
  const { tool_name: callee, tool_args: inner, ...rest } = args;
  const isOurs = typeof callee === "string" && isToolName(callee) && callee !== "call_tool";
  return tool === "call_tool" && isOurs
    ? { tool: callee, args: { ...rest, ...(inner as Args) } }
    : { tool, args: { ...args } };
}

function describeProgress({ message, done, total }: Progress): string {
  return total ? `${message} (${done ?? 0}/${total})` : message;
}
