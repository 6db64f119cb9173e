import type { ProjectStatus } from "../catalogue/results.js";
import { detectLanguages, type FileType, languageNamed, servedBy } from "../languages/file-types.js";
import { languageFor, serenaNameOf } from "../languages/index.js";
import type { ProjectFacts } from "../languages/language.js";
import { SerenaError } from "../support/errors.js";
import { describeFailure } from "./serena/describe-failure.js";
import type { Setup } from "./serena/serena-home.js";
import type { Listing } from "./workspace/file-tree.js";
import type { ProjectFiles } from "./workspace/project-files.js";
import { isWithin } from "./workspace/select-files.js";

/** A server that could not start is tried again when a call needs it after this long. */
const RETRY_AFTER_MS = 60_000;

/** The servers for one language, best first. The first that has not failed runs. */
interface Choice {
  name: string;
  servers: string[];
}

/** Decides which language servers a project gets, and knows why any other is off. */
export class ServedLanguages {
  /** Detected, or asked for by a call. One stays on when its share falls, to spare a restart. */
  private readonly chosen = new Set<string>();
  private readonly failures = new Map<string, { reason: string; at: number }>();
  private memo?: { listing: Listing; facts: ProjectFacts; choices: Choice[]; unwalked?: string[] };
  /** By language, and by the languages that are present. Working one out reads its build files. */
  private readonly preferences = new WeakMap<ProjectFacts, Map<string, string[]>>();

  constructor(private readonly files: ProjectFiles) {}

  /** Serena's names of the servers to run. */
  get servers(): string[] {
    const all = new Set(this.wanted().choices.flatMap((choice) => this.running(choice) ?? []));
    const replaced = [...all].filter((server) => serenaNameOf(server) !== server).map(serenaNameOf);
    return [...all].filter((server) => !replaced.includes(server.split("_")[0] ?? ""));
  }

  /** A server that is named after the language comes before one that also reads it, as Vue's reads TypeScript. */
  serverFor({ name }: FileType): string | undefined {
    const { servers } = this;
    return (
      servers.find((server) => server.split("_")[0] === name) ??
      servers.find((server) => serenaNameOf(server) === name) ??
      servers.find((server) => servedBy(server).includes(name))
    );
  }

  isOn(language: FileType): boolean {
    return this.serverFor(language) !== undefined;
  }

  /** The language of a source file, turned on if need be. Otherwise an error that says why there is none. */
  require(file: string): FileType {
    const language = this.files.tree.languageOf(file);
    if (!language) {
      throw new SerenaError(
        "language_off",
        `No language server reads files like ${file}. Use read_file or search_for_pattern.`,
      );
    }
    if (!this.isOn(language) && !this.turnOn(language))
      throw new SerenaError("language_off", this.whyOff(language));
    return language;
  }

  /** False where `project.yml` leaves the language out, or its server has just failed. */
  turnOn(language: FileType): boolean {
    for (const [server, { at }] of this.failures) {
      if (servedBy(server).includes(language.name) && Date.now() - at > RETRY_AFTER_MS)
        this.failures.delete(server);
    }
    this.chosen.add(language.name);
    this.memo = undefined;
    this.files.tree.current();
    return this.isOn(language);
  }

  hasFailed(language: FileType): boolean {
    return (
      !this.isOn(language) &&
      [...this.failures.keys()].some((server) => servedBy(server).includes(language.name))
    );
  }

  whyOff(language: FileType): string {
    const { name } = language;
    const [server, failure] = [...this.failures].findLast(([it]) => servedBy(it).includes(name)) ?? [];
    if (server && failure) return describeFailure(language, server, failure.reason, this.files);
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
    const { unwalked } = this.files.tree.current();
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
    return (this.memo?.choices ?? []).map((choice) => {
      const { name } = choice;
      const server = this.running(choice);
      const language = languageNamed(servedBy(name)[0] ?? name);
      return server || !language ? { name, server } : { name, error: this.whyOff(language) };
    });
  }

  private running({ servers }: Choice): string | undefined {
    return servers.find((server) => !this.failures.has(server));
  }

  private preferred(name: string, facts: ProjectFacts, present: ReadonlySet<string>): string[] {
    const known = this.preferences.get(facts) ?? new Map<string, string[]>();
    const key = `${name} ${[...present].sort()}`;
    const choose = () =>
      languageFor(languageNamed(name)).chooseServers?.({ ...facts, files: this.files.tree.last.files });
    const servers = known.get(key) ?? choose()?.filter((it) => servedBy(it).includes(name)) ?? [name];
    this.preferences.set(facts, known.set(key, servers));
    return servers;
  }

  private wanted() {
    const listing = this.files.tree.last;
    const { facts } = this.files;
    if (this.memo?.listing === listing && this.memo.facts === facts) return this.memo;
    for (const name of detectLanguages(listing.sources)) this.chosen.add(name);
    const named = this.files.settings.servers;
    // With no file to find, pyright never reports that it is ready, and Serena waits a minute for that.
    const present = new Set(
      [...listing.sources.values(), ...listing.ignoredSources.values()].map(({ name }) => name),
    );
    const wanted = (named.length ? named : [...this.chosen]).filter((s) =>
      servedBy(s).some((name) => present.has(name)),
    );
    const choices = wanted.map((name) => ({
      name,
      servers: named.length ? [name] : this.preferred(name, facts, present),
    }));
    this.memo = { listing, facts, choices };
    return this.memo;
  }
}
