import { isScript } from "../../../languages/file-types.js";
import { escapeRegex } from "../../../support/words.js";
import { lastOf } from "../../index/symbol-node.js";
import { filesHolding } from "../../workspace/ripgrep.js";
import type { Match } from "../queries/match-symbols.js";
import { wordOffsets } from "../references/find-occurrences.js";
import { kindredFiles } from "../references/gather.js";
import type { Survey } from "../references/survey.js";

/**
 * Whether one of two members belongs to an interface, and the other to a class that seems to serve as that
 * interface without saying so. TypeScript goes by shape, and its language server only by `implements`.
 */
export async function servesByShape({ project, call }: Survey, a: Match, b: Match): Promise<boolean> {
  const ownedBy = (kind: string) =>
    [a, b].find(({ chain, source }) => chain.at(-2)?.kind === kind && isScript(source.path));
  const [asked, given] = [ownedBy("Interface"), ownedBy("Class")];
  const [shape, owner] = [asked?.chain.at(-2), given?.chain.at(-2)];
  if (!asked || !given || !shape || !owner) return false;

  const isRequired = ({ name, place }: typeof shape) =>
    name === lastOf(asked.chain).name || !place || asked.source.text[place.nameAt + name.length] !== "?";
  const isPublic = ({ place }: typeof owner) =>
    !place || !/\b(private|protected|static)\b/.test(given.source.text.slice(place.headStart, place.nameAt));
  const required = new Set(shape.children.filter(isRequired).map(({ name }) => name));
  const offered = new Set(owner.children.filter(isPublic).map(({ name }) => name));
  if (![...required].every((name) => offered.has(name))) return false;

  // A likeness can be chance, so the two must also meet: in one file, or for a single member on one line.
  const files = await filesHolding(
    project.root,
    shape.name,
    kindredFiles(project, asked.source.path),
    call.signal,
  );
  return files.some((file) => {
    const source = project.files.read(file);
    const linesWith = (name: string) =>
      wordOffsets(source, name).map((at) => (required.size > 1 ? 0 : source.lineAt(at)));
    const lines = new Set(linesWith(shape.name));
    return linesWith(owner.name).some((line) => lines.has(line));
  });
}

/** Takes in `f.name = …` where a file that names the target's interface gives `f` each of its members that way. */
export function joinAssignedMembers(survey: Survey): void {
  const { chain, source: own } = survey.target.match;
  const shape = chain.at(-2);
  if (shape?.kind !== "Interface" || !isScript(own.path)) return;
  const members = new Set(shape.children.map(({ name }) => name).filter((name) => /^[\w$]+$/.test(name)));
  if (members.size < 2) return;
  for (const occurrence of survey.occurrences.filter((o) => o.role === "member" && survey.isOpen(o))) {
    const { source, start, line, name } = occurrence;
    const receiver = /^\s*([\w$]+\.)$/.exec(source.text.slice(source.lineStart(line), start))?.[1];
    if (!receiver || !source.text.startsWith(" = ", start + name.length)) continue;
    const isFunction = new RegExp(
      `\\b(function |const )${escapeRegex(receiver.slice(0, -1))}( = (async )?(function|[(<])|[(<])`,
    );
    const hasAll = [...members].every((member) => source.text.includes(`${receiver}${member} = `));
    if (hasAll && isFunction.test(source.text) && wordOffsets(source, shape.name).length > 0)
      survey.settle(occurrence, "use");
  }
}
