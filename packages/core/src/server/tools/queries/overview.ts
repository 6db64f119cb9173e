import path from "node:path";
import type { Outline, SymbolChain, SymbolNode } from "../../../languages/symbol-node.js";
import { confine } from "../../../support/confine.js";
import { comparePaths } from "../../../support/paths.js";
import { count, some } from "../../../support/words.js";
import { describeSymbol } from "../../index/describe-symbol.js";
import { unreadNotes } from "../../workspace/read-folder.js";
import { isWithin } from "../../workspace/select-files.js";
import type { Query } from "../handler.js";
import { checkListed, isFolder } from "./match-symbols.js";

/** The budget of a folder's map. */
const MAP = { files: 40, folders: 60, symbols: 240 };

/** The kinds whose children are members and not locals. */
const HAS_MEMBERS = /^(Class|Interface|Enum|Struct|Module|Namespace|Package|Object)$/;

export const getOverview: Query<"get_symbols_overview"> = async (snapshot, { relative_path, depth = -1 }) => {
  const { index, languages } = snapshot.project;
  const scope = confine(snapshot.root, relative_path);
  if (!isFolder(snapshot, scope)) {
    return { files: [outlineOf(await snapshot.outline(scope), depth, Infinity)], folders: [], notes: [] };
  }

  checkListed(snapshot, scope);
  const inScope = (file: string) => isWithin(scope, file);
  const { files, folders } = divide(scope, index.coverage().served.filter(inScope));
  const shown = files.slice(0, MAP.files);
  await index.fill(snapshot, shown);
  const readable = shown.filter(
    (file) => index.current(snapshot.view, file) && !index.current(snapshot.view, file)?.error,
  );
  const outlines = [];
  for (const file of readable) {
    outlines.push(
      outlineOf(await snapshot.outline(file), Math.max(depth, 0), Math.ceil(MAP.symbols / shown.length)),
    );
  }

  const rest = files.filter((file) => !readable.includes(file) && !index.coverage().unserved.has(file));
  const off = new Set(
    [...index.coverage().unserved].filter(([file]) => inScope(file)).map(([, language]) => language),
  );
  return {
    files: outlines,
    folders,
    notes: [
      ...unreadNotes(snapshot.view.disk.listing.unread.filter(inScope)),
      ...(rest.length ? [`${count(rest.length, "more file")}: ${some(rest, 60)}`] : []),
      ...[...off]
        .filter((language) => !language.onDemand && !languages.isOn(language))
        .map((language) => languages.whyOff(language)),
    ],
  };
};

function outlineOf({ source, symbols }: Outline, depth: number, limit: number) {
  const children = (chain: SymbolChain) => {
    const [parent, child] = chain.slice(-2) as [SymbolNode, SymbolNode];
    if (depth < 0) return chain.length <= 3 && HAS_MEMBERS.test(parent.kind);
    const isLocal =
      /^(Function|Method|Constructor)$/.test(parent.kind) &&
      /^(Variable|Constant|Property)$/.test(child.kind);
    return chain.length <= depth + 1 && !isLocal;
  };
  return {
    path: source.path,
    lineCount: source.lineCount,
    symbols: symbols.slice(0, limit).map((symbol) => describeSymbol(source, [symbol], { children })),
    omitted: Math.max(0, symbols.length - limit),
  };
}

/** Opens folders, the shallowest first, for as long as the map has room. */
function divide(scope: string, all: string[]) {
  const files: string[] = [];
  const closed: { path: string; files: number }[] = [];
  const pending = [{ folder: scope, below: all }];
  let folderRows = 1;
  for (const { folder, below } of pending) {
    const direct: string[] = [];
    const children = new Map<string, string[]>();
    for (const file of below) {
      const [name = "", deeper] = file.slice(folder ? folder.length + 1 : 0).split("/", 2);
      const group = deeper === undefined ? direct : (children.get(name) ?? []);
      if (group !== direct) children.set(name, group);
      group.push(file);
    }
    const fits = files.length + direct.length <= MAP.files && folderRows + children.size <= MAP.folders;
    if (folder !== scope && !fits) {
      closed.push({ path: folder, files: below.length });
      continue;
    }
    for (const file of direct) files.push(file);
    folderRows += children.size - 1;
    for (const [name, group] of children)
      pending.push({ folder: path.posix.join(folder, name), below: group });
  }
  return { files: files.sort(comparePaths), folders: closed.sort((a, b) => comparePaths(a.path, b.path)) };
}
