import { SerenaError } from "../../../support/errors.js";
import { type SourceText, withLineFeeds } from "../../../support/text/source-text.js";
import { escapeRegex, some } from "../../../support/words.js";
import type { Handler } from "../../project.js";
import type { Change } from "../../writer/apply-edit.js";
import { overwriting, replacementIn } from "../edits/text-edits.js";
import type { Planner } from "../handler.js";
import { MEMORY_ENCODING, MemoryFolder, memoryName } from "./memory-folder.js";

export const listMemories: Handler<"list_memories"> = async ({ files }, { topic }) => ({
  memories: new MemoryFolder(files).list(topic && memoryName(topic.replace(/(?<=.)\/$/, ""))),
});

export const readMemory: Handler<"read_memory"> = async ({ files }, { memory_name }) => {
  const name = memoryName(memory_name);
  return { name, content: withLineFeeds(new MemoryFolder(files).read(name).text) };
};

export const writeMemory: Planner<"write_memory"> = async ({ project }, args) => {
  const { content, max_chars = -1 } = args;
  const folder = new MemoryFolder(project.files);
  const name = folder.writable(args.memory_name);
  if (max_chars > 0 && content.length > max_chars) {
    throw new SerenaError(
      "too_large",
      `content has ${content.length} characters, and max_chars is ${max_chars}.`,
    );
  }
  const change = folder.exists(name)
    ? overwriting(folder.read(name), content)
    : { create: folder.pathOf(name), text: content, encoding: MEMORY_ENCODING };
  return { summary: `Saved memory ${name}.`, changes: [change] };
};

export const editMemory: Planner<"edit_memory"> = async ({ project }, args) => {
  const folder = new MemoryFolder(project.files);
  const source = folder.read(folder.writable(args.memory_name));
  return replacementIn(source, args);
};

export const deleteMemory: Planner<"delete_memory"> = async ({ project }, args) => {
  const folder = new MemoryFolder(project.files);
  const name = folder.writable(args.memory_name);
  const changes = [{ delete: folder.readForRemoval(name) }];
  return { summary: `Deleted memory ${name}.`, changes };
};

/** Memories point to each other with `mem:name`. Those references follow. */
export const renameMemory: Planner<"rename_memory"> = async ({ project }, args) => {
  const folder = new MemoryFolder(project.files);
  const [from, to] = [folder.writable(args.old_name), folder.writable(args.new_name)];
  const moved = folder.readForRemoval(from);
  if (folder.exists(to)) {
    throw new SerenaError(
      "edit_refused",
      `Memory ${to} exists already. Choose another name, or delete it first.`,
    );
  }
  const reference = new RegExp(
    `(?<=(?<![\\w/-])mem:)${escapeRegex(from)}(?![\\p{L}\\p{N}_/-]|\\.(?!md\\b)\\w)`,
    "gu",
  );
  const splicesIn = ({ text }: SourceText) =>
    [...text.matchAll(reference)].map(({ index }) => ({ start: index, end: index + from.length, text: to }));

  const changes = new Map<string, Change>();
  changes.set(moved.path, { source: moved, splices: splicesIn(moved), moveTo: folder.pathOf(to) });
  const stale: string[] = [];
  for (const name of folder.list()) {
    const source = folder.read(name);
    const splices = splicesIn(source);
    if (splices.length === 0 || changes.has(source.path)) continue;
    if (folder.isReadOnly(name)) stale.push(name);
    else changes.set(source.path, { source, splices });
  }
  const notes = stale.length > 0 ? [`Read-only, and still pointing to mem:${from}: ${some(stale, 20)}`] : [];
  const summary = `Renamed memory ${from} to ${to}.`;
  return { summary, changes: [...changes.values()], notes };
};
