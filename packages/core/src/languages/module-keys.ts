import type { TextEdit } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Search } from "./analysis.js";
import type { Objection } from "./language.js";

/** How a language's files depend on each other. A file may import each file that provides a key which it requires. */
export interface ModuleKeys {
  provides(source: SourceText): string[];
  requires(source: SourceText): string[];
  /** Whether a file can take on a module's names without spelling them. */
  takesAll?(source: SourceText): boolean;
  /** A closer answer than `takesAll` for one top-level symbol, or `undefined` if there is none. */
  exposure?(search: Search, change: Change): Promise<Exposure | undefined>;
}

export type Change = "rename" | "delete" | "move";

/** Where it can show that a top-level symbol has lost its name. */
export interface Exposure {
  /** The modules that export it, or pass on all exports of one that does. */
  modules: SourceText[];
  /** The files that import one of those modules. */
  importers: Set<string>;
  /** The files that use one of those modules as a whole. Every file that depends on them can notice. */
  leaks: SourceText[];
  /** The uses as a whole that no checker can judge. */
  objections: Objection[];
  /** As `tombstones` of a language gives them for a member. */
  tombstones: TextEdit[];
}
