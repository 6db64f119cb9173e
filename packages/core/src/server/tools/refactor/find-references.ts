import type { Reference } from "../../../catalogue/results.js";
import {
  chainAround,
  chainAt,
  lastOf,
  namePathOf,
  passesKinds,
  type SymbolChain,
  withoutOverloads,
} from "../../../languages/symbol-node.js";
import { confine } from "../../../support/confine.js";
import { keyOf, type Location, textOf } from "../../../support/text/location.js";
import { some } from "../../../support/words.js";
import type { Snapshot } from "../../snapshot.js";
import { byPlace } from "../../workspace/search-lines.js";
import type { Query } from "../handler.js";
import { originOf, resolveSymbol } from "../queries/resolve-symbol.js";
import { type Doubt, textMatch, textMatches } from "./places.js";
import { resolveForeign } from "./through-serena.js";
import { findUses, type UseSearch } from "./use-search.js";

export const findReferences: Query<"find_referencing_symbols"> = async (snapshot, args) => {
  const scope = confine(snapshot.root, args.relative_path);
  const [target] = await resolveSymbol(snapshot, {
    scope,
    namePath: args.name_path,
    line: args.line,
    mayFollow: true,
  });
  const { search, audit } = await findUses(snapshot, originOf(target));
  const { uses, possible } = await withAliases(search);
  for (const { at, role } of await resolveForeign(search, audit))
    uses.push({ at, isImport: role === "import" });
  const objections = await search.allObjections("rename");

  const rows = new Map<string, Reference>();
  await snapshot.project.index.fill(snapshot, [
    ...new Set(uses.filter((it) => !it.isImport).map(({ at }) => at.source.path)),
  ]);
  const own = plain(target.chain);
  for (const use of uses) {
    const { row, kind } = await describeUse(snapshot, search, use, own);
    const key = `${row?.path}:${row?.line}`;
    if (row && passesKinds(kind, args) && rows.get(key)?.isImport !== false) rows.set(key, row);
  }
  const references = [...rows.values()].sort(byPlace);
  const { ignoredSources } = snapshot.view.disk.listing;
  const ignored = [...new Set(references.map(({ path }) => path))].filter((path) => ignoredSources.has(path));
  const finals = objections
    .filter(({ isFinal }) => isFinal)
    .map(({ reason }) => `Not all uses are in the project: ${reason}.`);
  return {
    references,
    unconfirmed: textMatches(snapshot, [
      ...audit.possible,
      ...possible,
      ...objections.filter(({ isFinal }) => !isFinal),
    ]),
    mentions: audit.mentions,
    notes: [
      ...new Set(finals),
      ...(ignored.length > 0 ? [`Ignored by git: ${some(ignored)}`] : []),
      ...(audit.unread.length > 0 ? [`Not searched, as they cannot be read: ${some(audit.unread)}`] : []),
    ],
  };
};

export interface Use {
  at: Location;
  isImport: boolean;
}

/** The confirmed uses, with those of each `import a as b`. */
export async function withAliases(
  search: UseSearch,
  seen = new Set<string>(),
): Promise<{ uses: Use[]; possible: Doubt[] }> {
  const uses = search.confirmed.map((at) => ({ at, isImport: search.roleOf(at) === "import" }));
  const possible: Doubt[] = [];
  for (const { at, isImport } of [...uses]) {
    const [gap, name] = /^\s+as\s+([\w$]+)/.exec(at.source.text.slice(at.end, at.end + 200)) ?? [];
    if (!isImport || !gap || !name || name === search.name || name === "default") continue;
    const alias = { source: at.source, start: at.end + gap.length - name.length, end: at.end + gap.length };
    if (seen.has(keyOf(alias))) continue;
    seen.add(keyOf(alias));
    const found = await findUses(search.analysis, alias);
    const more = await withAliases(found.search, seen);
    uses.push(...more.uses);
    possible.push(...found.audit.possible, ...more.possible);
  }
  const isImport = ({ source, start }: Location) =>
    /^\s*import\b/.test(source.lineText(source.lineAt(start)));
  const known = new Set(uses.map(({ at }) => keyOf(at)));
  const aliased = search.aliased.filter(
    (at) =>
      !known.has(keyOf(at)) && /^[\w$]+$/.test(textOf(at)) && !/^(default|this|super)$/.test(textOf(at)),
  );
  return { uses: [...uses, ...aliased.map((at) => ({ at, isImport: isImport(at) }))], possible };
}

/** The symbol's own declarations give no row. */
async function describeUse(snapshot: Snapshot, search: UseSearch, { at, isImport }: Use, own: string) {
  const row: Reference = { ...textMatch(snapshot, at), isImport };
  if (isImport) return { row, kind: "File" };
  const outline = await snapshot.outline(at.source.path);
  const pathAt = async (place: Location) => {
    const chain = search.kind === "member" && chainAt(await snapshot.outline(place.source.path), place.start);
    return chain ? plain(chain) : undefined;
  };
  const isOwn = (place: Location, path?: string) =>
    place === search.origin || (place.source === search.origin.source && path === own);
  const around = chainAround(outline, at.start);
  if (search.declarations.includes(at)) {
    const listed = chainAt(outline, at.start);
    if (isOwn(at, listed && plain(listed))) return { kind: "" };
    if (await pathAt(at)) row.isOverride = true;
  } else {
    const [definition] = search.definitionsOf(at).filter((it) => search.isConfirmed(it));
    const via = definition && (await pathAt(definition));
    if (via && !search.definitionsOf(at).includes(search.origin) && !isOwn(definition, via)) row.via = via;
  }
  const container = containerOf(around);
  if (container.length > 0) row.container = namePathOf(container);
  return { row, kind: container.length > 0 ? lastOf(container).kind : "File" };
}

function plain(chain: SymbolChain): string {
  return withoutOverloads(namePathOf(chain));
}

/** Locals, keys and callbacks make a name path longer and tell the reader nothing. */
function containerOf(chain: SymbolChain): SymbolChain {
  const end = chain.findIndex(({ name, kind }, i) => {
    const isInFunction = /^(Function|Method|Constructor)$/.test(chain[i - 1]?.kind ?? "");
    return (
      /^<| callback|\(['"`]/.test(name) ||
      (i > 0 && (/^(Variable|Constant)$/.test(kind) || (isInFunction && kind === "Property")))
    );
  });
  return end < 0 ? chain : chain.slice(0, end);
}
