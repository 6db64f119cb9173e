import { readFile } from "node:fs/promises";
import path from "node:path";
import { parseArguments } from "../../catalogue/arguments.js";
import {
  type ClientToolName,
  describeTool,
  isToolName,
  type ToolArgs,
  type ToolData,
  type ToolName,
  toolNames,
  toolOf,
} from "../../catalogue/catalogue.js";
import { guidance } from "../../catalogue/guidance.js";
import { throwIfCancelled } from "../../support/abort.js";
import { SerenaError, toSerenaError } from "../../support/errors.js";
import { selectLines } from "../../support/line-window.js";
import type { Caller } from "../../support/protocol/messages.js";
import { ownedName } from "../../support/state.js";
import { nearest } from "../../support/words.js";
import { Spill } from "../output/spill.js";
import { accessOf, checkPolicy, denial } from "../policy/policy.js";
import { Pool } from "../pool/pool.js";
import { resolveRoot } from "../roots/resolve-root.js";
import { runShellCommand } from "../shell/run-shell-command.js";
import { resolveSettings, type ScopeOptions, type SerenaOptions, type Settings } from "./options.js";
import type { CallOptions, Serena, ToolDefinition, ToolResult } from "./types.js";

/** Creates a client. Nothing is started before the first call that needs it. */
export function createSerena(options: SerenaOptions = {}): Serena {
  return new Client(options);
}

type Handlers = {
  [Name in ClientToolName]: (args: ToolArgs<Name>, options: CallOptions) => Promise<ToolData<Name>>;
};

class Client implements Serena {
  private readonly settings: Settings;
  private readonly pool: Pool;
  private readonly spill: Spill;
  private readonly caller: Caller;
  private readonly scopes = new Set<Client>();
  private readonly running = new Map<AbortController, Promise<unknown>>();
  private activePath?: string;
  private closing?: Promise<void>;

  constructor(
    private readonly options: SerenaOptions,
    private readonly parent?: Client,
  ) {
    this.settings = resolveSettings(options);
    const { stateDir, startupTimeoutMs, callTimeoutMs } = this.settings;
    this.pool = parent?.pool ?? new Pool(this.settings);
    this.spill = new Spill(stateDir);
    this.caller = { id: ownedName(), startupTimeoutMs, callTimeoutMs };
  }

  call<Name extends ToolName>(tool: Name, args: ToolArgs<Name>, options?: CallOptions) {
    return this.callUntyped(tool, args, options) as Promise<ToolResult<ToolData<Name>>>;
  }

  callUntyped(tool: string, input: unknown, options: CallOptions = {}): Promise<ToolResult> {
    return this.track(options, async (tracked) => {
      const { data, text: body, maxChars } = await this.run(tool, input, tracked);
      const text = options.heading ? `${options.heading}\n${body}` : body;
      return { data, ...(this.settings.limitOutput ? await this.spill.limit(text, maxChars) : { text }) };
    });
  }

  tools(): ToolDefinition[] {
    return toolNames
      .filter((name) => !denial(this.settings, name))
      .map((name) => ({
        ...describeTool(name),
        execute: async (args, options) => (await this.callUntyped(name, args, options)).text,
      }));
  }

  root(target?: string): string {
    try {
      return resolveRoot(this.settings, target ?? this.activePath);
    } catch (cause) {
      if (SerenaError.is(cause)) throw cause;
      throw new SerenaError("no_project", `Cannot use the project path: ${toSerenaError(cause).message}`, {
        cause,
      });
    }
  }

  warm({ fill = true, ...options }: CallOptions & { fill?: boolean } = {}) {
    return this.track(options, (tracked) =>
      this.pool.request(this.root(options.project), "warm", { caller: this.caller, fill }, tracked),
    );
  }

  restart(options: CallOptions = {}) {
    return this.track(options, (tracked) =>
      this.pool.request(this.root(options.project), "restart", null, tracked),
    );
  }

  async release({ project }: Pick<CallOptions, "project"> = {}): Promise<void> {
    await this.pool.release(this.root(project));
  }

  scope(options: ScopeOptions = {}): Serena {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const scope = new Client({ ...this.options, ...Object.fromEntries(given) }, this);
    this.scopes.add(scope);
    return scope;
  }

  close({ release = false } = {}): Promise<void> {
    this.closing ??= (async () => {
      this.parent?.scopes.delete(this);
      for (const controller of this.running.keys()) controller.abort();
      await Promise.allSettled([...this.running.values(), ...[...this.scopes].map((scope) => scope.close())]);
      await Promise.all([this.spill.close(), this.parent ? undefined : this.pool.close(release)]);
    })();
    return this.closing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** Runs `work` with a signal that also fires when the client closes. */
  private async track<T>(options: CallOptions, work: (options: CallOptions) => Promise<T>): Promise<T> {
    if (this.closing) throw new SerenaError("closed", "This client is closed. Create a new one.");
    throwIfCancelled(options.signal);
    const controller = new AbortController();
    const abort = () => controller.abort(options.signal?.reason);
    options.signal?.addEventListener("abort", abort, { once: true });
    try {
      const result = work({ ...options, signal: controller.signal });
      this.running.set(controller, result);
      return await result;
    } catch (error) {
      throw toSerenaError(error);
    } finally {
      this.running.delete(controller);
      options.signal?.removeEventListener("abort", abort);
    }
  }

  private async run(tool: string, input: unknown, options: CallOptions) {
    if (!isToolName(tool)) {
      const [guess] = nearest(tool, toolNames);
      throw new SerenaError(
        "unknown_tool",
        `There is no tool "${tool.slice(0, 80)}". Did you mean "${guess}"?`,
      );
    }
    checkPolicy(this.settings, tool);
    const { args, maxChars } = parseArguments(tool, input);
    const data: unknown = Object.hasOwn(this.handlers, tool)
      ? await this.handlers[tool as ClientToolName](args as never, options)
      : await this.runOnServer(tool, args, options);
    return { data, text: toolOf(tool).render(data as never), maxChars };
  }

  private async runOnServer(tool: ToolName, args: object, options: CallOptions): Promise<unknown> {
    const read = args as ToolArgs<"read_file">;
    if (tool === "read_file" && this.spill.owns(read.relative_path)) {
      return selectLines(read.relative_path, (await readFile(read.relative_path, "utf8")).split("\n"), read);
    }
    const request = { ...options, settle: accessOf(tool) !== "read" };
    return this.pool.request(
      this.root(options.project),
      "call",
      { caller: this.caller, tool, args },
      request,
    );
  }

  private readonly handlers: Handlers = {
    activate_project: async ({ project }) => {
      const root = this.root(project);
      this.activePath = root;
      return { root };
    },
    session_status: async () => {
      // Scopes share a pool, and one must not learn of the projects of another.
      const mayUse = (root: string) => {
        try {
          return path.relative(this.root(root), root) === "";
        } catch {
          return false;
        }
      };
      return { projects: (await this.pool.status()).filter(({ root }) => mayUse(root)) };
    },
    initial_instructions: async () => {
      const rules = guidance((name) => (denial(this.settings, name) ? undefined : name));
      return { text: ["Lines start at 1. Paths are relative to the project's root.", ...rules].join("\n") };
    },
    execute_shell_command: async (args, options) => {
      const root = this.root(options.project);
      await this.pool.request(root, "permit", { tool: "execute_shell_command" }, options);
      return runShellCommand(root, args, options.signal);
    },
    call_tool: async ({ tool_name: tool, tool_args: args = {} }, options) => {
      if (tool === "call_tool") throw new SerenaError("invalid_argument", "call_tool cannot call itself.");
      if (isToolName(tool)) {
        const { data, text } = await this.run(tool, args, options);
        return { tool, data, text };
      }
      checkPolicy(this.settings, tool);
      const request = { ...options, settle: accessOf(tool) !== "read" };
      const root = this.root(options.project);
      return {
        tool,
        text: await this.pool.request(root, "forward", { caller: this.caller, tool, args }, request),
      };
    },
  };
}
