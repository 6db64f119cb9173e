import { z } from "zod";
import { SerenaError } from "../../support/errors.js";
import { groupBy } from "../../support/group-by.js";
import type { Call, Session } from "../serena/session.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { sameStamp, settled } from "../workspace/stamp.js";
import type { ChangeNotices } from "./change-notices.js";
import type { Entry } from "./index-cache.js";
import type { Slice } from "./plan-slices.js";
import { everySymbolIn, parseAnswer, serenaSymbol, toNodes } from "./serena-symbols.js";

/** No symbol of these languages has the kind that Serena gives to folders. */
const WITHOUT_PACKAGE_SYMBOLS = /^(typescript|python|go|rust)/;

/** Asks Serena for the symbols of a slice. A file that changed while Serena was at work gets no entry. */
export async function fetchSymbols(
  { files, session, notices }: { files: ProjectFiles; session: Session; notices: ChangeNotices },
  slice: Slice,
  call: Call,
): Promise<Map<string, Entry>> {
  await session.ready(call);
  const before = slice.files.map((file) => ({
    file,
    stamp: files.stamp(file),
    hash: files.tryRead(file)?.hash,
  }));
  if (before.some(({ file, stamp }) => notices.isPending(file, stamp))) await notices.announce(call);
  const isFolder = slice.path !== slice.files[0];
  const hasPackages =
    session.serena?.setup.servers.some((name) => !WITHOUT_PACKAGE_SYMBOLS.test(name)) ?? true;

  let answer = "[]";
  let error: string | undefined;
  try {
    answer = await session.read("find_symbol", everySymbolIn(slice.path, hasPackages), call);
  } catch (cause) {
    if (isFolder || !SerenaError.is(cause, "serena_failed")) throw cause;
    error = cause.message;
  }
  const byFile = groupBy(parseAnswer(z.array(serenaSymbol), answer), (symbol) => symbol.relative_path);

  const entries = new Map<string, Entry>();
  for (const { file, stamp, hash } of before) {
    const kept = settled(stamp);
    const source = files.tryRead(file);
    const hasChanged = source?.hash !== hash || !sameStamp(stamp, files.stamp(file));
    if (hasChanged && notices.needsAnnouncing(file)) notices.isMissed = true;
    if (!source || hasChanged) continue;
    const nodes = toNodes(source, byFile.get(file) ?? []);
    entries.set(file, {
      stamp: kept,
      hash: source.hash,
      symbols: nodes,
      isPlaced: false,
      isUnconfirmed: isFolder && !nodes.length,
      error,
    });
  }
  return entries;
}
