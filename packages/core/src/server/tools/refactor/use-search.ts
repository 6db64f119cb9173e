import type { Search } from "../../../languages/analysis.js";
import { languageOf } from "../../../languages/index.js";
import type { Language, Objection, Role, SymbolScope } from "../../../languages/language.js";
import type { Change, Exposure } from "../../../languages/module-keys.js";
import { readNode } from "../../../languages/syntax/nodes.js";
import { contains, keyOf, type Location, textOf, wordMatches } from "../../../support/text/location.js";
import type { Span } from "../../../support/text/splice.js";
import type { Analyzer } from "../../analyzer.js";
import { MAX_SOURCE_BYTES } from "../../index/symbol-index.js";
import type { Snapshot } from "../../snapshot.js";
import { isAlias, nameWithin } from "../queries/resolve-symbol.js";
import { type Audit, audit } from "./audit.js";
import { resolveMatches } from "./resolve-matches.js";

/** Roles in which one word is two symbols. What resolves to such a word may mean the other one. */
const TWOFOLD: Role[] = ["shorthand", "binding"];

/** The confirmed uses of the symbol that is declared at `origin`, and the audit's verdict on every other match. */
export async function findUses(
  snapshot: Snapshot,
  origin: Location,
): Promise<{ search: UseSearch; audit: Audit }> {
  const language = languageOf(origin.source.path);
  const scope = await readNode(origin, (node) => language.scopeOf(node, origin.source));
  const search = new UseSearch(
    snapshot,
    await snapshot.analyzer(origin.source.path),
    origin,
    scope ?? { kind: "top-level" },
  );
  await search.run();
  return { search, audit: await audit(search) };
}

/**
 * The first step of a refactoring: what the language server says is this symbol. It proposes references, and resolves
 * every other match of the name. The language's folder adds declarations, and the server is asked again from each.
 */
export class UseSearch implements Search {
  readonly name: string;
  readonly language: Language;
  readonly kind: SymbolScope["kind"];
  readonly scope?: Span;
  readonly origin: Location;
  /** Matches in files that this language's server does not read. */
  readonly foreign: Location[] = [];
  /** The server's references that hold another name, as those of a default import do. */
  readonly aliased: Location[] = [];
  readonly objections: Objection[] = [];
  private readonly byKey = new Map<string, Location>();
  /** One object for each place that holds the name, in reach or not. */
  private readonly interned = new Map<string, Location>();
  private readonly found = new Set<Location>();
  private readonly declared = new Set<Location>();
  private readonly proposed = new Set<Location>();
  private roles = new Map<Location, Role>();
  private meanings = new Map<Location, Location[]>();

  constructor(
    readonly analysis: Snapshot,
    readonly analyzer: Analyzer,
    origin: Location,
    { kind, scope, beyondScope }: SymbolScope,
  ) {
    this.name = textOf(origin);
    this.language = languageOf(origin.source.path);
    this.kind = kind;
    if (scope) this.scope = scope;
    const isInReach = (match: Location) => {
      if (!scope || (match.source === origin.source && contains(scope, match))) return true;
      if (beyondScope) beyondScope.lastIndex = match.start;
      return beyondScope?.test(match.source.text);
    };
    for (const source of scope && !beyondScope ? [origin.source] : analysis.holders(this.name)) {
      const isRead = analysis.isReadAs(this.language, source.path) && source.bytes.length <= MAX_SOURCE_BYTES;
      for (const match of wordMatches(source, this.name).filter(isInReach)) {
        if (isRead) this.byKey.set(keyOf(match), this.intern(match));
        else this.foreign.push(match);
      }
    }
    for (const match of this.language.otherSpellings?.(analysis, origin).filter(isInReach) ?? []) {
      this.interned.set(keyOf(match), match);
      if (analysis.isReadAs(this.language, match.source.path)) this.byKey.set(keyOf(match), match);
      else this.foreign.push(match);
    }
    this.origin = this.intern(origin);
  }

  get matches(): Location[] {
    return [...this.byKey.values()];
  }

  get confirmed(): Location[] {
    return [...this.found];
  }

  get declarations(): Location[] {
    return [...this.declared];
  }

  isConfirmed(match: Location): boolean {
    return this.found.has(match);
  }

  roleOf(match: Location): Role {
    return this.roles.get(this.byKey.get(keyOf(match)) ?? match) ?? "unknown";
  }

  /** What the server says that a match stands for. Those that are matches themselves are the same objects. */
  definitionsOf(match: Location): Location[] {
    return this.meanings.get(match) ?? [];
  }

  confirm(match: Location): void {
    this.found.add(match);
  }

  object(objection: Objection): void {
    this.objections.push(objection);
  }

  async allObjections(action: "rename" | "delete"): Promise<Objection[]> {
    return [...this.objections, ...(await this.language.objections(this, action))];
  }

  /** Where else a top-level symbol's module shows, if its language can tell. */
  async exposure(change: Change): Promise<Exposure | undefined> {
    if (this.kind !== "top-level" || this.scope || !this.analyzer.isDirect) return undefined;
    return this.analysis.importGraph(this.language).keys?.exposure?.(this, change);
  }

  async usesOf(declaration: Location): Promise<Location[]> {
    const { search, audit } = await findUses(this.analysis, declaration);
    const uses = search.confirmed.filter(
      (use) => !search.declared.has(use) && !/^(import|comment)$/.test(search.roleOf(use)),
    );
    return [...uses, ...audit.possible.map(({ at }) => at), ...search.aliased];
  }

  async run(): Promise<void> {
    const { analysis, analyzer, language, origin } = this;
    analysis.call.progress({ message: `Checking the uses of ${this.name}` });
    const { roles, definitions } = await resolveMatches(analysis, analyzer, this.matches, this.kind);
    this.roles = roles;
    this.meanings = new Map(
      [...definitions].map(([match, list]) => [match, list.map((it) => this.intern(it))]),
    );
    this.declare(origin);
    // A function that takes `({ k })` has an argument of that name, which its callers spell too.
    const isArgument = this.kind === "member" && this.roleOf(origin) === "binding";
    if (isArgument) for (const member of this.definitionsOf(origin)) this.declare(member);

    for (const seen = new Set<Location>(); ; ) {
      const pending = this.declarations.filter((declaration) => !seen.has(declaration));
      if (pending.length === 0) return;
      for (const declaration of pending) {
        seen.add(declaration);
        if (!this.proposed.has(declaration)) await this.propose(declaration);
      }
      this.spread();
      for (const declaration of (await language.related?.(this, pending)) ?? []) this.declare(declaration);
      this.spread();
    }
  }

  private async propose(declaration: Location): Promise<void> {
    // tsserver's references run from the variable of `const { width } = box` to the property, beyond its scope.
    const isBound = !!this.scope && this.kind !== "member" && this.roleOf(declaration) === "binding";
    const references = (await this.analyzer.references(declaration)).filter(
      (it) => !isBound || this.byKey.has(keyOf(it)),
    );
    const named = references.filter((it) => nameWithin(it, this.name) || this.byKey.has(keyOf(it)));
    if (!isAlias(this.origin))
      for (const other of references)
        if (!named.includes(other) && this.analysis.owns(other.source.path)) this.aliased.push(other);
    const outside = named.find(
      ({ source }) => this.analysis.view.isDependency(source.path) && !this.isCopy(source.path),
    );
    if (outside && !isAlias(this.origin)) this.objectOutside(outside);
    for (const reference of named) {
      if (this.analysis.owns(reference.source.path)) this.proposed.add(this.include(reference));
    }
  }

  /** Confirms each match that resolves to a confirmed one, until none is left. */
  private spread(): void {
    const { found, origin } = this;
    // An alias resolves to the symbol that it stands for.
    const original = new Set(
      isAlias(origin) && this.roleOf(origin) === "import" ? this.definitionsOf(origin).map(keyOf) : [],
    );
    const hasOwnAlias = new Set(
      this.matches.filter((it) => isAlias(it) && it.source !== origin.source).map(({ source }) => source),
    );
    const leadsHere = (match: Location, definition: Location) =>
      found.has(definition)
        ? this.declared.has(definition) || !TWOFOLD.includes(this.roleOf(definition))
        : original.has(keyOf(definition)) && !hasOwnAlias.has(match.source);
    for (let size = -1; size !== found.size; ) {
      size = found.size;
      for (const match of this.byKey.values()) {
        const definitions = this.definitionsOf(match);
        const role = this.roleOf(match);
        const isOwn = definitions.includes(match) && role !== "import";
        const isProposed =
          this.proposed.has(match) &&
          (definitions.every((it) => it === match || !this.isMatch(it)) || role === "binding");
        if (
          !found.has(match) &&
          !definitions.some((it) => leadsHere(match, it)) &&
          !(isProposed && this.fits(match, isOwn))
        )
          continue;
        found.add(match);
        if (isOwn && !TWOFOLD.includes(role)) this.declared.add(match);
        // One use can stand for several symbols, as on a union type. They can only change together.
        if (!TWOFOLD.includes(role) && original.size === 0 && definitions.length > 1)
          for (const other of definitions) this.join(match, other);
      }
    }
  }

  /** A server's references run from a variable through `{ width }` to a property, and back. Those are two symbols. */
  private fits(match: Location, isDeclaration: boolean): boolean {
    const role = this.roleOf(match);
    const definitions = this.definitionsOf(match);
    // pyright also lists an import from a module that it cannot find, if that binds the same variable.
    if (role === "import") return false;
    if (!isDeclaration) return definitions.length === 0 || /^(binding|string|comment)$/.test(role);
    return !this.language.hasShorthand || (this.kind === "member") === (role !== "variable");
  }

  private join(use: Location, other: Location): void {
    if (this.found.has(other) || this.isCopy(other.source.path)) return;
    const role = this.roleOf(other);
    if (this.isMatch(other) && role !== "import" && !TWOFOLD.includes(role)) this.declare(other);
    else if (this.language.listsSignatures && this.roleOf(use) === "variable") return;
    else if (!this.analysis.owns(other.source.path) && !this.objections.some(({ at }) => at === use))
      this.object({ at: use, reason: "this also stands for a symbol from outside the project" });
  }

  private declare(place: Location): void {
    if (!this.analysis.owns(place.source.path)) {
      this.objectOutside(place);
      return;
    }
    const match = this.include(place);
    this.found.add(match);
    this.declared.add(match);
  }

  private objectOutside(at: Location): void {
    this.object({ at, reason: "code outside the project declares or uses it by this name", isFinal: true });
  }

  isCopy(file: string): boolean {
    return this.language.isCopyOf?.(file, this.origin.source.path, this.analysis) ?? false;
  }

  private isMatch(place: Location): boolean {
    return this.byKey.get(keyOf(place)) === place;
  }

  /** Takes in a match beyond the symbol's scope, such as the same parameter of an override. */
  private include(range: Location): Location {
    const match = this.intern(range);
    this.byKey.set(keyOf(match), match);
    return match;
  }

  private intern(range: Location): Location {
    const named = nameWithin(range, this.name);
    if (named && !this.interned.has(keyOf(named))) this.interned.set(keyOf(named), named);
    const known = this.interned.get(keyOf(named ?? range));
    return known && (named || known.end === range.end) ? known : range;
  }
}
