import { isDeepStrictEqual } from "node:util";
import type { ScopeOptions, Serena } from "@serena/core";
import type { Config } from "./flags.js";
import { scopeOfRoots } from "./roots-scope.js";

/** Gives the calls of an MCP server the client of core that works in their project. */
export interface Projects {
  /** Whether requests are known to come from one MCP client, so that something can be remembered for it. */
  readonly hasSession: boolean;
  /** The client as of the roots that were last told. */
  readonly latest: Serena;
  rootsChanged(): void;
  use<T>(listRoots: () => Promise<string[]>, call: (client: Serena) => Promise<T>): Promise<T>;
}

interface Binding {
  client: Serena;
  uris: string[];
  /** What the roots came to. New roots that come to the same keep the client and its active project. */
  options: ScopeOptions;
  calls: number;
}

/** Keeps one MCP client in the project that its roots name. */
export class ClientProject implements Projects {
  readonly hasSession = true;
  private current?: Binding;
  private roots?: Promise<string[]>;

  constructor(
    private readonly serena: Serena,
    private readonly config: Config,
  ) {}

  get latest(): Serena {
    return this.current?.client ?? this.serena;
  }

  rootsChanged(): void {
    this.roots = undefined;
  }

  /** Runs a call in the client's project. `listRoots` is asked first, and again after each change. */
  async use<T>(listRoots: () => Promise<string[]>, call: (client: Serena) => Promise<T>): Promise<T> {
    const binding = this.bind(await this.latestRoots(listRoots));
    binding.calls++;
    try {
      return await call(binding.client);
    } finally {
      binding.calls--;
      this.closeIfUnused(binding);
    }
  }

  private async latestRoots(listRoots: () => Promise<string[]>): Promise<string[]> {
    this.roots ??= listRoots();
    const asked = this.roots;
    try {
      const uris = await asked;
      return this.roots === asked ? uris : this.latestRoots(listRoots);
    } catch (error) {
      if (this.roots === asked) this.roots = undefined;
      throw error;
    }
  }

  private bind(uris: string[]): Binding {
    const previous = this.current;
    if (previous?.uris === uris) return previous;
    const options = scopeOfRoots(this.serena, this.config, uris);
    if (previous && isDeepStrictEqual(previous.options, options)) return Object.assign(previous, { uris });
    this.current = { client: this.serena.scope(options), uris, options, calls: 0 };
    if (previous) this.closeIfUnused(previous);
    return this.current;
  }

  private closeIfUnused(binding: Binding): void {
    if (binding !== this.current && binding.calls === 0) void binding.client.close();
  }
}
