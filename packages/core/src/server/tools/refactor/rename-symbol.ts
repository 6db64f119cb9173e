import { hasSigils } from "../../../languages/file-types.js";
import { languageOf } from "../../../languages/index.js";
import {
  chainAt,
  lastOf,
  namePathOf,
  withoutLastOverload,
  withoutOverloads,
} from "../../../languages/symbol-node.js";
import { carryCuts } from "../../../languages/syntax/parts.js";
import { confineForWrite } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { groupBy } from "../../../support/group-by.js";

import { keyOf, type Location, type TextEdit, textOf, wordMatches } from "../../../support/text/location.js";
import { ordered } from "../../../support/text/splice.js";
import { count, some } from "../../../support/words.js";
import type { Snapshot } from "../../snapshot.js";
import type { Planner } from "../handler.js";
import { originOf, resolveSymbol } from "../queries/resolve-symbol.js";
import { requireOneSymbol } from "./parts.js";
import { chosenBy, textMatches } from "./places.js";
import { prove } from "./prove.js";
import { Refactoring } from "./refactoring.js";
import { declaredElsewhere, mayBeKey, resolveForeign, takenIn } from "./through-serena.js";
import { findUses, type UseSearch } from "./use-search.js";

export const renameSymbol: Planner<"rename_symbol"> = async (snapshot, args) => {
  chosenBy(args, []);
  const scope = confineForWrite(snapshot.root, args.relative_path);
  const named = await resolveSymbol(snapshot, {
    scope,
    namePath: args.name_path,
    line: args.line,
    mayFollow: true,
  });
  const [target] = named;
  const origin = originOf(target);
  const name = hasSigils(origin.source.path) ? args.new_name.replace(/^\$/, "") : args.new_name;
  if (textOf(origin) === name) return { summary: "", changes: [] };
  const { search, audit } = await findUses(snapshot, origin);
  const { language } = search;
  if (language.declaresInParts) requireOneSymbol(search, named);
  const subject = withoutLastOverload(namePathOf(target.chain));
  const refactoring = new Refactoring(snapshot, `${subject} was not renamed`, args, true);

  const objections = await search.allObjections("rename");
  refactoring.refuseFinal(objections);
  const problem = language.nameProblem(search, name);
  if (problem) throw new SerenaError("edit_refused", `${name} ${problem}. Choose another name.`);
  const foreign = await resolveForeign(search, audit);
  const isDoubtful = (use: Location) =>
    !search.analyzer.isDirect && use !== origin && mayBeKey(search, search.roleOf(use));
  audit.possible.push(...search.confirmed.filter(isDoubtful).map((at) => ({ at })));
  refactoring.veto([...audit.possible, ...objections], audit.unread);

  const chosen = chosenBy(args, audit.possible);
  const proposed =
    (search.analyzer.isDirect && (await language.renameEdits?.(search, name))) ||
    search.confirmed.filter((use) => !isDoubtful(use)).map((use) => respelt(search, use, name));
  const all = [
    ...chosen.map(({ at }) => respelt(search, at, name)),
    ...foreign.map(({ at, role }) => respelt(search, at, name, role)),
    ...proposed,
  ];
  const outside = all.find(({ source }) => snapshot.view.isDependency(source.path));
  if (outside) throw refactoring.refusal("code outside the project takes part", [{ at: outside }]);
  // Build output and nested checkouts are not ours to change.
  const edits = [...new Map(all.map((edit) => [keyOf(edit), edit])).values()].filter(({ source }) =>
    snapshot.owns(source.path),
  );

  const moveTo = await language.fileFor?.(search, name);
  if (moveTo && snapshot.view.exists(moveTo))
    throw refactoring.refusal(`${moveTo} exists already`, [], "Choose another name.");
  await refuseClash(search, refactoring, edits, name);
  const report = await prove(search, refactoring, edits, name, moveTo);

  const bySource = groupBy(edits, ({ source }) => source);
  const others = await otherDeclarations(snapshot, search);
  return {
    summary: `Renamed ${search.name} to ${name}: ${count(edits.length, "place")} in ${count(bySource.size, "file")}.`,
    changes: [...bySource].map(([source, splices]) => ({
      source,
      splices,
      ...(source === origin.source && { moveTo }),
    })),
    notes: [
      ...(moveTo ? [`Its file is now ${moveTo}.`] : []),
      ...(others.length > 0 ? [`Renamed with it: ${some(others, 10)}`] : []),
      ...(audit.mentions > 0
        ? [`${count(audit.mentions, "mention")} in comments and text not changed.`]
        : []),
    ],
    leftovers: textMatches(
      snapshot,
      audit.possible.filter((doubt) => !chosen.includes(doubt)),
    ),
    ...(!search.analyzer.isDirect && { symbol: search.name }),
    report,
    isProjectWide: true,
  };
};

function respelt(search: UseSearch, use: Location, name: string, role = search.roleOf(use)): TextEdit {
  const text = languageOf(use.source.path).respell?.(role, search, name, use) ?? name;
  return typeof text === "string" ? { ...use, text } : text;
}

/**
 * A checker says nothing when a name is merely hidden by another. So the search is run again on the result, and must
 * find the same uses under the new name: none lost to another symbol, and none taken from one.
 */
async function refuseClash(
  search: UseSearch,
  refactoring: Refactoring,
  edits: readonly TextEdit[],
  name: string,
): Promise<void> {
  const { analysis: before, origin } = search;
  const taken = (places: readonly Location[]) =>
    refactoring.refusal(
      `${name} is taken`,
      places.map((at) => ({ at })),
      "Choose another name.",
    );
  for (const { source, start } of search.declarations) {
    const outline = await before.outline(source.path);
    const chain = chainAt(outline, start);
    const sibling =
      chain &&
      (chain.at(-2)?.children ?? outline.symbols).find(
        (it) => it.name === name && it.qualifier === lastOf(chain).qualifier,
      );
    const isSameScope =
      search.kind === "top-level" || /^(Class|Interface|Enum|Struct)$/.test(chain?.at(-2)?.kind ?? "");
    if (sibling && isSameScope)
      throw taken(
        wordMatches(source, name, {
          start: source.lineStart(sibling.startLine),
          end: source.text.length,
        }).slice(0, 1),
      );
  }
  const { isDirect } = search.analyzer;
  const unseen = edits.filter(({ source }) => !isDirect || languageOf(source.path) !== search.language);
  const existing = [
    ...(await takenIn(search.kind !== "member" ? unseen : isDirect ? [] : search.declarations, name)),
    ...(isDirect ? [] : await declaredElsewhere(search, name)),
  ];
  if (existing.length > 0) throw taken(existing);
  if (!isDirect) return;

  const after = before.withEdits(edits);
  const renamed = new Map<string, Location>();
  for (const [source, own] of groupBy(edits, (edit) => edit.source)) {
    const splices = ordered(source, own);
    carryCuts(source, after.read(source.path), splices);
    let shift = 0;
    for (const { start, end, text } of splices) {
      // A shorthand that is spelt out keeps the old name as its key.
      const keepsKey =
        text.startsWith(source.text.slice(start, end)) && /^[:=]/.test(text.slice(end - start));
      const at = start + shift + (keepsKey ? text.lastIndexOf(name) : 0);
      renamed.set(keyOf({ source, start }), {
        source: after.read(source.path),
        start: at,
        end: at + name.length,
      });
      shift += text.length - (end - start);
    }
  }
  const moved = renamed.get(keyOf(origin));
  if (!moved)
    throw refactoring.refusal("the language server does not rename its declaration", [{ at: origin }]);
  const { search: result } = await findUses(after, moved);
  const outside = result.objections.find(({ isFinal }) => isFinal);
  if (outside)
    throw refactoring.refusal(
      `${name} is taken: with that name, ${outside.reason}`,
      [],
      "Choose another name.",
    );

  const edited = new Set([...renamed.values()].map(keyOf));
  const matches = new Map(result.matches.map((match) => [keyOf(match), match]));
  const wasAlias = (use: Location) =>
    search.aliased.some((it) => it.source.path === use.source.path && textOf(it) === name) ||
    search.confirmed.some(
      (it) => it.source.path === use.source.path && it.source.text.startsWith(` as ${name}`, it.end),
    );
  const gained = result.confirmed.filter((use) => !edited.has(keyOf(use)) && !wasAlias(use));
  const lost = search.confirmed.filter((use) => {
    const now = renamed.get(keyOf(use));
    const match = now && matches.get(keyOf(now));
    return (
      match &&
      !result.isConfirmed(match) &&
      search.definitionsOf(use).length > 0 &&
      !/^(shorthand|binding)$/.test(search.roleOf(use))
    );
  });
  if (gained.length > 0) throw taken(gained.map((use) => sameLine(before, use)));
  if (lost.length > 0) {
    const isHidden = lost.some(({ source }) => wordMatches(source, name).length > 0);
    throw isHidden
      ? taken(lost)
      : refactoring.refusal(
          "these uses would no longer resolve to it",
          lost.map((at) => ({ at })),
          "Edit them with replace_content.",
        );
  }
}

function sameLine(snapshot: Snapshot, { source, start }: Location): Location {
  const old = snapshot.read(source.path);
  const at = old.lineStart(source.lineAt(start));
  return { source: old, start: at, end: at };
}

/** The name paths of the overrides and other symbols that share the name. */
async function otherDeclarations(snapshot: Snapshot, search: UseSearch): Promise<string[]> {
  const paths: string[] = [];
  for (const { source, start } of search.kind === "member" ? search.declarations : []) {
    const chain = chainAt(await snapshot.outline(source.path), start);
    paths.push(chain ? withoutOverloads(namePathOf(chain)) : "");
  }
  return [...new Set(paths)].slice(1).filter(Boolean);
}
