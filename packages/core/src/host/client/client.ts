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
import { renderReport } from "../../catalogue/error-report.js";
import { instructions } from "../../catalogue/guidance.js";
import { unknownTool } from "../../catalogue/serena-tools.js";
import { parseSteps } from "../../catalogue/steps.js";
import { throwIfCancelled } from "../../support/abort.js";
import { SerenaError, toSerenaError } from "../../support/errors.js";
import { selectLines } from "../../support/line-window.js";
import type { Caller } from "../../support/protocol/messages.js";
import { ownedName } from "../../support/state.js";
import { Spill } from "../output/spill.js";
import { checkPolicy, checkRules, denial } from "../policy/policy.js";
import { configuredRules } from "../policy/project-rules.js";
import { readProjectConfig, readUserConfig } from "../policy/serena-files.js";
import { accessOf, ruleDenial, type ToolRule } from "../policy/tool-rules.js";
import { Pool } from "../pool/pool.js";
import { resolveRoot } from "../roots/resolve-root.js";
import { runShellCommand } from "../shell/run-shell-command.js";
import { resolveSettings, type ScopeOptions, type SerenaOptions, type Settings } from "./options.js";
import type { CallOptions, Serena, ToolDefinition, ToolResult } from "./types.js";

/** Creates a client. Nothing is started before the first call that needs it. */
export function createSerena(options: SerenaOptions = {}): Serena {
  return new Client(options);
}

/** The tools that these options allow, for a host that registers them before it knows any project. */
export function allowedTools(options: SerenaOptions): ToolName[] {
  const settings = resolveSettings(options);
  return toolNames.filter((name) => !denial(settings, name));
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
    const { stateDir, startupTimeoutMs, callTimeoutMs, checkTimeoutMs, hasOwnModes } = this.settings;
    this.pool = parent?.pool ?? new Pool(this.settings);
    this.spill = new Spill(stateDir);
    this.caller = {
      id: ownedName(),
      author: this.settings.author,
      startupTimeoutMs,
      callTimeoutMs,
      checkTimeoutMs,
      hasOwnModes,
    };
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

  tools({ project }: Pick<CallOptions, "project"> = {}): ToolDefinition[] {
    return this.allowed(project).map((name) => ({
      ...describeTool(name),
      execute: async (args, options) => (await this.callUntyped(name, args, { project, ...options })).text,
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

  check({ earlier: given, ...options }: CallOptions & { earlier?: Record<string, Uint8Array | null> } = {}) {
    return this.track(options, async (tracked) => {
      checkPolicy(this.settings, "get_diagnostics_for_file");
      const encoded = Object.entries(given ?? {}).map(([file, bytes]) => [
        file,
        bytes && Buffer.from(bytes).toString("base64"),
      ]);
      const params = { caller: this.caller, earlier: given && Object.fromEntries(encoded) };
      const data = await this.pool.request(this.root(options.project), "check", params, tracked);
      return { data, text: renderReport(data).join("\n") || "No code has changed." };
    });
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

  private allowed(project: string | undefined): ToolName[] {
    const rules = this.rulesIn(project);
    const { hasOwnModes } = this.settings;
    return toolNames.filter((name) => !denial(this.settings, name) && !ruleDenial(rules, name, hasOwnModes));
  }

  /**
   * What Serena's files forbid, for the list of tools and for those that never reach a server.
   * Without a project, or past a broken file, it is what could be read: each call that needs more says why it fails.
   */
  private rulesIn(project: string | undefined): ToolRule[] {
    let rules: ToolRule[] = [];
    try {
      const user = readUserConfig(this.settings.userHome);
      rules = configuredRules(user);
      return configuredRules(user, readProjectConfig(this.root(project), user));
    } catch {
      return rules;
    }
  }

  private async run(tool: string, input: unknown, options: CallOptions) {
    if (!isToolName(tool)) throw unknownTool(tool, toolNames);
    checkPolicy(this.settings, tool);
    const runsHere = Object.hasOwn(this.handlers, tool);
    if (runsHere) checkRules(this.rulesIn(options.project), tool, this.settings.hasOwnModes);
    const { args, maxChars } = parseArguments(tool, input);
    if (tool === "apply_edits") {
      const transaction = args as ToolArgs<"apply_edits">;
      transaction.edits = parseSteps(transaction, (step) => {
        checkPolicy(this.settings, step);
        if (options.offered?.includes(step) === false)
          throw new SerenaError("denied", `${step} is not offered to this client.`);
      });
    }
    const data: unknown = runsHere
      ? await this.handlers[tool as ClientToolName](args as never, options)
      : await this.runOnServer(tool, args, options);
    return { data, text: toolOf(tool).render(data as never), maxChars };
  }

  private async runOnServer(tool: ToolName, args: object, options: CallOptions): Promise<unknown> {
    const read = args as ToolArgs<"read_file">;
    if (tool === "read_file" && this.spill.owns(read.relative_path)) {
      return selectLines(read.relative_path, (await readFile(read.relative_path, "utf8")).split("\n"), read);
    }
    const root = this.root(options.project);
    const { beforeWrite } = options;
    const onFiles =
      beforeWrite && (async (files: string[]) => beforeWrite(files.map((file) => path.resolve(root, file))));
    const request = { ...options, onFiles, settle: accessOf(tool) !== "read" };
    return this.pool.request(root, "call", { caller: this.caller, tool, args, locks: !!onFiles }, request);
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
    initial_instructions: async (_, { project }) => ({ text: instructions(this.allowed(project)) }),
    execute_shell_command: async (args, options) => {
      const root = this.root(options.project);
      await this.pool.request(
        root,
        "permit",
        { caller: this.caller, tool: "execute_shell_command" },
        options,
      );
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
