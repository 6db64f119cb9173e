import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { git } from "@serena/testing";
import { type BareSymbol, isFileOrFolder, parseBareSymbols } from "../answers/bare-symbols.ts";
import { bareLines, differenceOf, isUsable } from "../answers/compare-texts.ts";
import { type Corpus, readSource, sourceFiles } from "../corpora.ts";
import { type Row, row } from "../row.ts";
import { Random } from "../support/random.ts";
import { BareSide } from "./bare-side.ts";
import type { Answer, Host, Question } from "./host.ts";
import { OurSide } from "./our-side.ts";

export type Caller = Pick<Host, "call">;

export interface Both<T> {
  ours: T;
  bare: T;
}

/** One question and both answers. */
export interface Sample extends Both<Answer> {
  question: Question;
  difference?: string | undefined;
}

/** Both sides on one corpus. Their copies change in step. */
export class Pair implements AsyncDisposable {
  readonly corpus: Corpus;
  readonly ours: OurSide;
  readonly bare: BareSide;
  readonly random: Random;
  readonly files: string[];

  /** Each side runs its own default servers, unless both are to run the same. */
  constructor(corpus: Corpus, seed: number, { sameServers = false } = {}) {
    this.corpus = corpus;
    this.ours = new OurSide(sameServers ? corpus : { ...corpus, languages: [] });
    this.bare = new BareSide(corpus);
    this.random = new Random(seed, corpus.name);
    this.files = sourceFiles(corpus, this.ours.root);
  }

  /** Bare Serena's outlines of some random files. Questions are drawn from these, so that we have no say in them. */
  async survey(bare: Host, fileCount: number, depth: number): Promise<BareSymbol[]> {
    const found: BareSymbol[] = [];
    const everything = {
      name_path_pattern: "/",
      substring_matching: true,
      depth,
      max_answer_chars: 2_000_000,
    };
    for (const file of this.random.shuffled(this.files).slice(0, fileCount)) {
      const answer = await bare.call("find_symbol", { ...everything, relative_path: file });
      if (isUsable("find_symbol", answer))
        found.push(...parseBareSymbols(answer.text).filter((symbol) => !isFileOrFolder(symbol)));
    }
    if (found.length === 0)
      throw new Error(`Bare Serena finds no symbols in a sample of the ${this.files.length} source files.`);
    return found;
  }

  changeFile(file = this.random.pick(this.files)): void {
    for (const { root } of [this.ours, this.bare]) shiftLines(path.join(root, file));
  }

  /** Has both sides take in every file as it is now. Bare Serena does that, and saves it, on a project-wide search. */
  async fill(bare: Caller): Promise<void> {
    await Promise.all([
      this.ours.fillIndex(),
      bare.call("find_symbol", { name_path_pattern: "no_such_name" }),
    ]);
  }

  /** Changes a file, then asks both. Gives nothing if bare Serena has no usable answer. */
  async ask(hosts: Both<Caller>, question: Question): Promise<Sample | undefined> {
    this.changeFile();
    const bare = await this.askOne(hosts.bare, question);
    if (!isUsable(question.tool, bare)) return undefined;
    const ours = await this.askOne(hosts.ours, question);
    const difference = differenceOf(question.tool, ours, bare);
    return { question, ours, bare, difference };
  }

  /** After a change, bare Serena may list references by a file's old line numbers. Those lines lack the name. */
  isStale(name: string, bare: Answer): boolean {
    return bareLines(bare.text).some((place) => {
      const [, file = "", line] = /^(.*):(\d+)$/.exec(place) ?? [];
      return !readSource(this.bare.root, file).split("\n")[Number(line) - 1]?.includes(name);
    });
  }

  async askOne(host: Caller, { tool, args }: Question): Promise<Answer> {
    await this.random.pause();
    return host.call(tool, args);
  }

  /** Asks until there are `count` samples or no more questions. */
  async sample(hosts: Both<Caller>, questions: Iterable<Question>, count: number): Promise<Sample[]> {
    const samples: Sample[] = [];
    for (const question of questions) {
      const sample = await this.ask(hosts, question);
      if (sample && samples.push(sample) === count) break;
    }
    return samples;
  }

  /** After edits: says so if the copies have come apart, and then puts both back. */
  compareFiles(): string | undefined {
    const [ours = [], bare = []] = [this.ours, this.bare].map(({ root }) =>
      git(root, "diff", "--unified=0")
        .split("\n")
        .filter((line) => /^[-+]/.test(line)),
    );
    if (ours.join("\n") === bare.join("\n")) return undefined;
    this.revert();

    const at = [...ours, ""].findIndex((line, i) => line !== bare[i]);
    return `the files differ: we have ${JSON.stringify(ours[at])}, bare Serena ${JSON.stringify(bare[at])}`;
  }

  revert(): void {
    for (const { root } of [this.ours, this.bare]) git(root, "checkout", "--quiet", ".");
  }

  /** The row of these samples' times. With no samples, there is none. */
  timeRow(heading: Pick<Row, "id" | "title" | "target">, samples: readonly Sample[]): Row[] {
    if (samples.length === 0) return [];
    const differences = samples.flatMap(({ question, difference }) =>
      difference ? `${question.tool} ${JSON.stringify(question.args).slice(0, 200)}: ${difference}` : [],
    );
    const times = { ours: samples.map(({ ours }) => ours.ms), baseline: samples.map(({ bare }) => bare.ms) };
    return [row({ ...heading, corpus: this.corpus.name, unit: "ms", ...times, differences })];
  }

  async stop(): Promise<void> {
    await Promise.all([this.ours.stop(), this.bare.stop()]);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([this.ours, this.bare].map((side) => side[Symbol.asyncDispose]()));
  }
}

/** Adds a blank second line, which suits any language and makes a stale answer show in its line numbers. */
export function shiftLines(file: string): void {
  writeFileSync(
    file,
    readFileSync(file, "latin1").replace(/\r?\n|$/, (end) => end + (end || "\n")),
    "latin1",
  );
}
