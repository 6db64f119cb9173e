import { hasMembers, type SymbolChain, type SymbolNode } from "../../../languages/symbol-node.js";
import { confine } from "../../../support/confine.js";
import { describeSymbol } from "../../index/describe-symbol.js";
import type { Query } from "../handler.js";
import { mapFolder } from "./folder-map.js";
import { checkListed, isFolder } from "./match-symbols.js";

export const getOverview: Query<"get_symbols_overview"> = async (snapshot, { relative_path, depth = -1 }) => {
  const scope = confine(snapshot.root, relative_path);
  if (isFolder(snapshot, scope)) {
    checkListed(snapshot, scope);
    return mapFolder(snapshot, scope, { children: childrenTo(Math.max(depth, 0)) });
  }
  const { source, symbols } = await snapshot.outline(scope);
  const described = symbols.map((symbol) =>
    describeSymbol(source, [symbol], { children: childrenTo(depth) }),
  );
  const file = { path: source.path, lineCount: source.lineCount, symbols: described, omitted: 0 };
  return {
    entryPoints: [],
    files: [file],
    folders: [],
    folded: [],
    notes: snapshot.project.index.notesOn(snapshot.view, scope),
  };
};

/** A depth below 0 stands for the members of types. */
function childrenTo(depth: number) {
  return (chain: SymbolChain) => {
    const [parent, child] = chain.slice(-2) as [SymbolNode, SymbolNode];
    if (depth < 0) return chain.length <= 3 && hasMembers(parent);
    const isLocal =
      /^(Function|Method|Constructor)$/.test(parent.kind) &&
      /^(Variable|Constant|Property)$/.test(child.kind);
    return chain.length <= depth + 1 && !isLocal;
  };
}
