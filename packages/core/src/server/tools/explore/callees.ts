import type { Link } from "../../../catalogue/explore-tool.js";
import { identityOf } from "../../../languages/hierarchy.js";
import { languageOf } from "../../../languages/index.js";
import { extentOf, hasMembers, lastOf, type Match } from "../../../languages/symbol-node.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import { contains, type Location, textBefore, textOf } from "../../../support/text/location.js";
import type { Snapshot } from "../../snapshot.js";
import { bestDefinition, implementationOf, listedAt } from "../queries/definitions.js";

/** How many names of one body the server is asked about. Through Serena each takes a tenth of a second. */
const MAX_ASKED = { direct: 1500, throughSerena: 20 };

const NAME = /(?<![#$\p{ID_Continue}])[#$_\p{ID_Start}][$\p{ID_Continue}]*/gu;

/** What follows a name that is called: its arguments, perhaps after type arguments. */
const ARGUMENTS = /(?:<[^()\n]*>|\?\.|!)?\(/y;

export interface Callees {
  /** The project's functions that the body calls or passes on, and the types that it constructs, in order. */
  own: Match[];
  /** The places of the calls into dependencies and the standard library. */
  dependencies: Link[];
  /** Calls for which the server has no definition that may be shown. */
  unresolved: Link[];
  isCut: boolean;
}

/**
 * Asks the server what each name in a body stands for. Unlike a call hierarchy, which few servers have, this also finds
 * a function that is passed as a value, and tells which calls do not resolve.
 */
export async function calleesOf(snapshot: Snapshot, caller: Match, named: string): Promise<Callees> {
  const { source } = caller;
  const node = lastOf(caller.chain);
  const extent = extentOf(source, node);
  const from = node.place?.headEnd ?? extent.start;
  const analyzer = await snapshot.analyzer(source.path);
  const isCalled = ({ end }: Location) => {
    ARGUMENTS.lastIndex = end;
    return ARGUMENTS.test(source.text);
  };
  const names = [...source.text.slice(from, extent.end).matchAll(NAME)]
    .map(({ index, 0: name }) => ({ source, start: from + index, end: from + index + name.length }))
    .filter((place) => analyzer.isDirect || isCalled(place));
  const isName = await readNodes(names, (it, place) => {
    const role = languageOf(source.path).roleOf(it, place);
    return it.isNamed && it.type !== "super" && !/^(comment|string|other|argument|key)$/.test(role);
  });
  const uses = names.filter((_, i) => isName[i] ?? true);
  const asked = uses.slice(0, analyzer.isDirect ? MAX_ASKED.direct : MAX_ASKED.throughSerena);

  const own = new Map<string, Match>();
  const dependencies = new Map<string, Link>();
  const unresolved = new Map<string, Link>();
  for (const [i, definitions] of (await analyzer.definitions(asked)).entries()) {
    const use = asked[i] as Location;
    const best = bestDefinition(snapshot, use, definitions, named);
    if (best?.at.source === source && contains(extent, best.at)) continue;
    const link = { path: source.path, line: source.lineAt(use.start), namePath: spellingOf(use) };
    const isWithin = best?.visibility === "dependency" && isSamePackage(best.at.source.path, source.path);
    if (best && (best.visibility === "project" || isWithin)) {
      const match = await listedAt(snapshot, best.at);
      const callee = match && implementationOf(match);
      if (callee && (isCalled(use) || isFunction(callee, use))) own.set(identityOf(callee), callee);
    } else if (isCalled(use) && best?.visibility === "dependency") {
      dependencies.set(link.namePath, link);
    } else if (isCalled(use)) unresolved.set(link.namePath, link);
  }
  own.delete(identityOf(caller));
  return {
    own: [...own.values()],
    dependencies: [...dependencies.values()],
    unresolved: [...unresolved.values()],
    isCut: asked.length < uses.length,
  };
}

/** A tag such as `<Cart />` calls its component. */
function isFunction({ chain }: Match, { source, start }: Location): boolean {
  const node = lastOf(chain);
  const isTag = /[\s(>]<$/.test(textBefore({ source, start }, 2));
  return /^(Function|Method)$/.test(node.kind) || (isTag && !hasMembers(node));
}

/** Inside a dependency, its own functions take the place of the project's. */
function isSamePackage(file: string, caller: string): boolean {
  const folderOf = (it: string) => it.replace(/[^/\\]*$/, "");
  return folderOf(caller) !== "" && folderOf(file) === folderOf(caller);
}

/** `json.dumps`, with the name before the dot. */
function spellingOf(use: Location): string {
  const before = textBefore(use, 40);
  return (/[$\p{ID_Continue}]+\.$/u.exec(before)?.[0] ?? "") + textOf(use);
}
