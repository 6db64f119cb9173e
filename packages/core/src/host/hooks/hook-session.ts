import { abortable } from "../../support/abort.js";
import { messageOf, SerenaError } from "../../support/errors.js";
import { type HookAction, type HookReply, runHook } from "./run-hook.js";

export type { HookAction };

export interface HookSessionOptions {
  /** The host's id of the conversation. Serena keeps its counter under it. */
  id: string;
  /** Called at most once for each action. */
  warn(message: string): void;
}

/** Serena's hooks for one conversation. No method throws: a hook that fails only warns. */
export class HookSession {
  private readonly warned = new Set<HookAction>();
  private readonly ended = new AbortController();
  private activation?: Promise<string | undefined>;
  /** The counter is a file that each hook reads and rewrites, so they run in turn. */
  private turn: Promise<unknown> = Promise.resolve();
  /** An earlier run of the host may have left a count. */
  private mayHaveCount = true;

  constructor(private readonly options: HookSessionOptions) {}

  /** Runs `activate`, and gives Serena's text. Pass that through `fitOpeningText` before the model sees it. */
  activate(): Promise<string | undefined> {
    this.activation = runHook("activate", { session_id: this.options.id }, this.ended.signal).then(
      ({ context }) => context,
      (error) => {
        // Looking again is free, and core may install Serena during this conversation.
        if (SerenaError.is(error, "not_found")) this.activation = undefined;
        return this.report("activate", error);
      },
    );
    return this.activation;
  }

  /** The text of the last `activate`. */
  context(): Promise<string | undefined> {
    return this.activation ?? this.activate();
  }

  /** Counts a text search. Gives the reason if Serena wants it blocked. */
  async search(input: unknown, signal?: AbortSignal): Promise<string | undefined> {
    this.mayHaveCount = true;
    const reply = this.inTurn("remind", { tool_name: "grep", tool_input: input }, signal);
    return (await abortable(reply, signal).catch(() => undefined))?.denial;
  }

  /** Resets the counter, without making the call wait. */
  symbolicCall(): void {
    if (!this.mayHaveCount) return;
    this.mayHaveCount = false;
    // Serena goes by parts of the name, and would take `read_symbol` for a plain read.
    void this.inTurn("remind", { tool_name: "mcp__serena__find_symbol", tool_input: {} });
  }

  /** Waits until no hook is running. With `cleanup`, Serena forgets the conversation. */
  async close({ cleanup }: { cleanup: boolean }): Promise<void> {
    this.ended.abort();
    await Promise.all([this.activation, cleanup ? this.inTurn("cleanup", {}) : this.turn]);
  }

  private inTurn(action: HookAction, input: object, signal?: AbortSignal): Promise<HookReply | undefined> {
    const reply = this.turn
      .then(() => runHook(action, { session_id: this.options.id, ...input }, signal))
      .catch((error) => this.report(action, error));
    this.turn = reply;
    return reply;
  }

  private report(action: HookAction, error: unknown): undefined {
    if (SerenaError.is(error, "cancelled") || this.warned.has(action)) return;
    this.warned.add(action);
    this.options.warn(`Going on without \`serena-hooks ${action}\`: ${messageOf(error)}`);
  }
}
