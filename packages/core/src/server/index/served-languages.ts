import type { ProjectStatus } from "../../catalogue/results.js";
import {
  detectLanguages,
  type Language,
  languageNamed,
  servedBy,
  skippedFolderOf,
} from "../../languages/file-types.js";
import { SerenaError } from "../../support/errors.js";
import type { Setup } from "../serena/serena-home.js";
import type { Listing } from "../workspace/file-tree.js";
import { largeFoldersWithoutSource } from "../workspace/folders-without-source.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { isWithin } from "../workspace/select-files.js";

/** A server that could not start is tried again when a call needs it after this long. */
const RETRY_AFTER_MS = 60_000;

/** Decides which language servers a project gets, and knows why any other is off. */
export class ServedLanguages {
  /** Detected, or asked for by a call. One stays on when its share falls, to spare a restart. */
  private readonly chosen = new Set<string>();
  private readonly failures = new Map<string, { reason: string; at: number }>();
  private memo?: { listing: Listing; wanted: string[]; unwalked?: string[] };

  constructor(private readonly files: ProjectFiles) {}

  /** Serena's names of the servers to run. */
  get servers(): string[] {
    return this.wanted().wanted.filter((server) => !this.failures.has(server));
  }

  isOn(language: Language): boolean {
    return this.servers.some(
      (server) => server === language.name || servedBy(server).includes(language.name),
    );
  }

  /** The language of a source file, turned on if need be. Otherwise an error that says why there is none. */
  require(file: string): Language {
    const language = this.files.tree.languageOf(file);
    if (!language) {
      throw new SerenaError(
        "language_off",
        `No language server reads files like ${file}. Use read_file or search_for_pattern.`,
      );
    }
    const skipped = skippedFolderOf(file, language);
    if (skipped) {
      throw new SerenaError(
        "language_off",
        `Serena reads no ${language.name} files below a folder named ${skipped}, such as ${file}. Use read_file or search_for_pattern.`,
      );
    }
    if (!this.isOn(language) && !this.turnOn(language))
      throw new SerenaError("language_off", this.whyOff(language));
    return language;
  }

  /** False where `project.yml` leaves the language out, or its server has just failed. */
  turnOn(language: Language): boolean {
    for (const [server, { at }] of this.failures) {
      if (servedBy(server).includes(language.name) && Date.now() - at > RETRY_AFTER_MS)
        this.failures.delete(server);
    }
    this.chosen.add(language.name);
    this.memo = undefined;
    this.files.tree.current();
    return this.isOn(language);
  }

  hasFailed(language: Language): boolean {
    return [...this.failures.keys()].some((server) => servedBy(server).includes(language.name));
  }

  whyOff({ name, needs }: Language): string {
    const failure = [...this.failures].find(([server]) => servedBy(server).includes(name))?.[1];
    if (failure) {
      const advice = needs?.install ?? "Install what it needs.";
      return `${name} is off, as its language server did not start: ${failure.reason}\n${advice} Then run \`serena-kit restart\`.`;
    }
    const { servers } = this.files.settings;
    if (servers.length > 0 && !servers.flatMap(servedBy).includes(name)) {
      return `${name} is off, as .serena/project.yml does not list it. Add it to language_servers there.`;
    }
    return `${name} is off, as it has few files here that are not ignored. Name one as relative_path to turn it on.`;
  }

  recordFailures(failures: ReadonlyMap<string, string>): void {
    for (const [server, reason] of failures) this.failures.set(server, { reason, at: Date.now() });
  }

  forgetFailures(): void {
    this.failures.clear();
  }

  setup(): Setup {
    const listing = this.files.tree.current();
    const unwalked = [...listing.unwalked, ...largeFoldersWithoutSource(listing)];
    return { settings: this.files.settings, servers: this.servers, unwalked };
  }

  /** Whether a Serena that was started with `setup` can answer for every file. */
  fits(setup: Setup): boolean {
    if (setup.settings !== this.files.settings) return false;
    if (this.servers.some((server) => !setup.servers.includes(server))) return false;
    const memo = this.wanted();
    if (memo.unwalked === setup.unwalked) return true;
    const { sources, ignoredSources, unwalked } = memo.listing;
    const still = new Set(unwalked);
    const reopened = setup.unwalked.filter((folder) => !still.has(folder));
    if ([...sources.keys(), ...ignoredSources.keys()].some((file) => reopened.some((f) => isWithin(f, file))))
      return false;
    memo.unwalked = setup.unwalked;
    return true;
  }

  status(): ProjectStatus["languages"] {
    return (this.memo?.wanted ?? []).map((name) => {
      const language = languageNamed(servedBy(name)[0] ?? name);
      return this.failures.has(name) && language ? { name, error: this.whyOff(language) } : { name };
    });
  }

  private wanted() {
    const listing = this.files.tree.last;
    if (this.memo?.listing === listing) return this.memo;
    for (const name of detectLanguages(listing.sources)) this.chosen.add(name);
    const named = this.files.settings.servers;
    // With no file to find, pyright never reports that it is ready, and Serena waits a minute for that.
    const present = new Set(
      [...listing.sources.values(), ...listing.ignoredSources.values()].map(({ name }) => name),
    );
    const wanted = (named.length ? named : [...this.chosen]).filter((s) =>
      servedBy(s).some((name) => present.has(name)),
    );
    this.memo = { listing, wanted };
    return this.memo;
  }
}
