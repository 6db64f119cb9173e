import { createHash } from "node:crypto";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { throwIfCancelled } from "../../support/abort.js";
import { SerenaError } from "../../support/errors.js";
import { SourceText, withLineFeeds } from "../../support/text/source-text.js";
import type { FileVersion } from "./disk-state.js";
import type { FileView, Overlay } from "./file-view.js";

const blobIds = new WeakMap<FileVersion, string>();

/**
 * The source files that differ from git's HEAD, each as HEAD has it. Only git's objects are read: `git diff` would run
 * the filters and monitors that the repository configures.
 */
export async function sourcesAtHead(view: FileView, signal: AbortSignal): Promise<Overlay> {
  const { tree, settings } = view.files;
  // This walks the project, which is how the tree learns of the repository.
  const { listing, versions } = view.disk;
  const git = (...args: string[]) => {
    const answer = tree.git(...args);
    if (answer instanceof Buffer) return answer;
    const cause = answer instanceof Error ? answer.message : "the project is in no repository";
    throw new SerenaError(
      "invalid_argument",
      `There is no git commit to compare with (${cause}). Name a file or a folder.`,
    );
  };
  const entries = git("ls-tree", "-r", "-z", "HEAD")
    .toString()
    .split("\0")
    .map((row) => /^(\d+) \w+ (\w+)\t(.*)$/s.exec(row) ?? []);
  const submodules = entries.filter(([, mode]) => mode === "160000").map(([, , , file]) => `${file}/`);
  const head = new Map(
    entries.flatMap(([, mode, id = "", file = ""]) =>
      mode?.startsWith("100") && tree.languageOf(file) ? [[file, id]] : [],
    ),
  );

  const changed = new Map<string, SourceText | null>();
  for (const file of listing.sources.keys())
    if (!head.has(file) && !submodules.some((folder) => file.startsWith(folder))) changed.set(file, null);
  for (const [file, id] of head) {
    const version = versions.get(file);
    if (version ? blobId(view, version, id.length) === id : view.exists(file)) continue;
    await yieldToOthers();
    throwIfCancelled(signal);
    const old = new SourceText(file, git("cat-file", "blob", id), settings.encoding);
    // Git may convert line endings on checkout.
    if (version && withLineFeeds(old.text) === withLineFeeds(view.tryRead(file)?.text ?? ""))
      blobIds.set(version, id);
    else changed.set(file, old);
  }
  return changed;
}

function blobId({ files }: FileView, version: FileVersion, digits: number): string {
  const bytes = blobIds.has(version) ? undefined : (files.tryRead(version.path)?.bytes ?? Buffer.alloc(0));
  if (bytes)
    blobIds.set(
      version,
      createHash(digits > 40 ? "sha256" : "sha1")
        .update(`blob ${bytes.length}\0`)
        .update(bytes)
        .digest("hex"),
    );
  return blobIds.get(version) ?? "";
}
