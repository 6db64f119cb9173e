import type { ServerSpec } from "../../support/protocol/messages.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import type { ProjectSettings } from "../workspace/project-settings.js";
import { stampOf } from "../workspace/stamp.js";
import { IndexCache } from "./index-cache.js";
import type { SymbolIndex } from "./symbol-index.js";

/** Ties an index to its cache on disk. */
export class IndexStore {
  private loaded?: { settings: ProjectSettings; fingerprint: string; cache: IndexCache };
  private savedVersion = 0;

  constructor(
    private readonly spec: ServerSpec,
    private readonly files: ProjectFiles,
    private readonly index: SymbolIndex,
  ) {}

  /** Fills the index from the cache at first, and again when the settings give symbols another meaning. */
  load(): void {
    const { settings } = this.files;
    if (settings === this.loaded?.settings) return;
    const { home, key, root, launch } = this.spec;
    // Upgrading Serena in place rewrites its program file.
    const programs = launch.plans.map((plan) => plan.kind === "command" && plan.file && stampOf(plan.file));
    const fingerprint = JSON.stringify([
      programs.filter(Boolean),
      settings.servers,
      settings.encoding,
      settings.serverSettings,
    ]);
    const cache = new IndexCache(home, key, root, fingerprint);
    if (fingerprint !== this.loaded?.fingerprint) this.index.startFrom(cache.load());
    this.loaded = { settings, fingerprint, cache };
  }

  /** The number of changes since the last save. */
  get unsaved(): number {
    return this.index.version - this.savedVersion;
  }

  async save(): Promise<void> {
    if (this.unsaved === 0) return;
    this.savedVersion = this.index.version;
    await this.loaded?.cache.save(this.index.entries);
  }
}
