import { SerenaError } from "../../support/errors.js";
import { groupBy } from "../../support/group-by.js";
import { withEndingsOf } from "../../support/text/line-endings.js";
import type { TextEdit } from "../../support/text/location.js";
import { SourceText } from "../../support/text/source-text.js";
import { difference, ordered } from "../../support/text/splice.js";
import type { Snapshot } from "../snapshot.js";
import type { Change } from "../writer/apply-edit.js";

/** Changes that build on each other and are not written. Each step sees the last. */
export class Draft {
  /** The project with all the changes so far. */
  snapshot: Snapshot;
  /** The path that each moved file had at the start. */
  readonly origins = new Map<string, string>();
  private readonly touched = new Set<string>();

  constructor(readonly base: Snapshot) {
    this.snapshot = base;
  }

  /** The paths that were changed, created or left. */
  get paths(): string[] {
    return [...this.touched];
  }

  apply(changes: readonly Change[]): this {
    const overlay = new Map<string, SourceText | null>();
    const { encoding } = this.base.project.files.settings;
    const move = (from: string, to: string) => {
      this.origins.set(to, this.origins.get(from) ?? from);
      this.origins.delete(from);
    };
    for (const change of changes) {
      if ("create" in change)
        overlay.set(change.create, new SourceText(change.create, Buffer.from(change.text)));
      else if ("delete" in change) overlay.set(change.delete.path, null);
      else if ("restore" in change) {
        const { path, after, like } = change.restore;
        overlay.set(path, after ? new SourceText(path, after, encoding) : null);
        if (like) move(like, path);
      } else {
        const { source, splices, moveTo = source.path } = change;
        overlay.set(source.path, null).set(moveTo, source.edited(ordered(source, splices), moveTo));
        if (moveTo !== source.path) move(source.path, moveTo);
      }
    }
    for (const file of overlay.keys()) this.touched.add(file);
    this.snapshot = this.snapshot.with(overlay);
    return this;
  }

  /** Applies edits whose new lines get their neighbours' endings. */
  edit(edits: readonly TextEdit[]): this {
    const bySource = [...groupBy(edits, ({ source }) => source)];
    return this.apply(
      bySource.map(([source, own]) => ({
        source,
        splices: own.map((it) => withEndingsOf(source, it, it.text)),
      })),
    );
  }

  /** All the steps as one change for each file. */
  changes(): Change[] {
    const { base, snapshot, origins } = this;
    const moved = new Set(origins.values());
    return this.paths.flatMap((file): Change[] => {
      const now = snapshot.view.overlay.get(file);
      const from = origins.get(file) ?? file;
      if (!now) return moved.has(file) || !base.view.exists(file) ? [] : [{ delete: base.read(file) }];
      if (from === file && moved.has(file) && !origins.has(file)) {
        const message = `${file} is moved away and then made again. Do those in two calls.`;
        throw new SerenaError("edit_refused", message);
      }
      if (!base.view.exists(from)) return [{ create: file, text: now.text }];
      const source = base.read(from);
      const splices = source.text === now.text ? [] : [difference(source.text, now.text)];
      return [{ source, splices, moveTo: from === file ? undefined : file }];
    });
  }
}
