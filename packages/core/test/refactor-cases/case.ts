import { TSCONFIG } from "@serena/testing";

/**
 * One rename, delete or move. In `files`, «foo» becomes bar, and «before|after» says both texts. A file named "a → b"
 * moves, and "→ b" is created. The first file defines the symbol. All cases share a project, so foo, bar and @dir are
 * made unique for each.
 */
export interface Case {
  title: string;
  files: Record<string, string>;
  /** Default: foo. */
  symbol?: string;
  /** The new name; default: bar. */
  to?: string;
  deletes?: boolean;
  /** The file that the symbol moves to. */
  movesTo?: string;
  /** The old and the new path of a file or a folder. */
  movesFile?: [string, string];
  /** More arguments of the call. */
  args?: object;
  refused?: RegExp;
  /** The possible uses that were kept, as `file:line`. */
  left?: string[];
  says?: RegExp;
  /** Files that the project holds as they are, outside the case's folder. */
  shared?: Record<string, string>;
  /** It brings its own tsconfig.json files, or has none. */
  standsAlone?: boolean;
  encode?(text: string): Uint8Array;
}

const { compilerOptions } = JSON.parse(TSCONFIG);
const SHARED = {
  "one/tsconfig.json": JSON.stringify({
    compilerOptions: { ...compilerOptions, allowJs: true, jsx: "preserve" },
  }),
};

export function layOut(cases: Case[]) {
  const laidOut = cases.map((item, i) => {
    const id = String(i).padStart(3, "0");
    const folder = `${item.standsAlone ? "apart" : "one"}/c${id}`;
    const unique = (text: string) =>
      text.replace(/([fF]oo|[bB]ar)(?![a-z])/g, `$1${id}`).replaceAll("@dir", folder.replace("/", "."));
    const to = item.to ?? (/Foo$/.test(item.symbol ?? "") ? "Bar" : "bar");
    const texts = (side: "before" | "after") =>
      Object.fromEntries(
        Object.entries(item.files).flatMap(([names, marked]) => {
          const file = names.split(/ ?→ /).at(side === "before" ? 0 : -1);
          if (!file) return [];
          const text = unique(
            marked.replace(/«([^»|]*)(?:\|([^»]*))?»/g, (_, old, now = to) =>
              side === "before" ? old : now,
            ),
          );
          return [[`${folder}/${unique(file)}`, Buffer.from(item.encode?.(text) ?? text)]];
        }),
      );
    const before = texts("before");
    return {
      ...item,
      before,
      after: item.refused ? before : texts("after"),
      symbol: unique(item.symbol ?? "foo"),
      file: Object.keys(before)[0] as string,
      to: unique(to),
      folder,
      movesTo: item.movesTo && `${folder}/${item.movesTo}`,
      movesFile: item.movesFile?.map((file) => `${folder}/${file}`),
      left: item.left?.map((place) => `${folder}/${place}`),
    };
  });
  return {
    cases: laidOut,
    files: Object.assign({ ...SHARED }, ...laidOut.flatMap(({ before, shared }) => [before, shared])),
  };
}
