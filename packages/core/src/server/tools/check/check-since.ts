import path from "node:path";
import type { ErrorReport } from "../../../catalogue/results.js";
import { confine } from "../../../support/confine.js";
import { wordMatches } from "../../../support/text/location.js";
import { SourceText } from "../../../support/text/source-text.js";
import type { Problem } from "../../analyzer.js";
import type { Snapshot } from "../../snapshot.js";
import type { Overlay } from "../../workspace/file-view.js";
import { sourcesAtHead } from "../../workspace/git-head.js";
import { checkChanges } from "./check-changes.js";

/**
 * The errors that changes on disk have added and removed: those since git's HEAD, or since some files held the bytes
 * in `earlier`, given in base64. The second is for a host's own edit, and has an edit's deadline.
 */
export async function checkSince(
  snapshot: Snapshot,
  earlier?: Record<string, string | null>,
): Promise<ErrorReport> {
  const { root, view, call, project } = snapshot;
  const given = (files: Record<string, string | null>): Overlay =>
    new Map(
      Object.entries(files).map(([named, bytes]) => {
        const file = confine(root, named);
        return [
          file,
          bytes === null
            ? null
            : new SourceText(file, Buffer.from(bytes, "base64"), project.files.settings.encoding),
        ];
      }),
    );
  const overlay = earlier ? given(earlier) : await sourcesAtHead(view, call.signal);
  // Most servers do not find a file that is gone from the disk, so its importers seem to have been broken all along.
  const gone = [...overlay.keys()]
    .filter((file) => !view.exists(file))
    .flatMap((file) => [path.posix.parse(file).name, path.posix.basename(path.posix.dirname(file))]);
  const isArtefact = ({ source, start }: Problem) => {
    const line = source.lineAt(start);
    return gone.some(
      (name) =>
        wordMatches(source, name, { start: source.lineStart(line), end: source.lineEnd(line) }).length > 0,
    );
  };
  const report = await checkChanges(snapshot.with(overlay), snapshot, [...overlay.keys()], {
    hasDeadline: !!earlier,
    isArtefact,
  });
  return report ?? { added: [], removed: [], checked: 0, unchecked: [] };
}
