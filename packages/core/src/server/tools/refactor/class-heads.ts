import { isPython } from "../../../languages/file-types.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { escapeRegex } from "../../../support/words.js";
import type { Project } from "../../project.js";
import { type Stamp, sameStamp, settled } from "../../workspace/stamp.js";

/** What looks like the head of a class or an interface. It only tells which questions are worth asking. */
export interface ClassHead {
  /** The path and the offset of its name. */
  id: string;
  path: string;
  name: string;
  start: number;
  isTopLevel: boolean;
  bases: Base[];
}

export interface Base {
  /** As written, such as `models.Field`. */
  text: string;
  /** The offset of its last word. */
  start: number;
  /** That word, or the name that the file imports under it. */
  name: string;
}

const PYTHON_HEAD = /^([ \t]*)class[ \t]+(\p{ID_Continue}+)/dgmu;
const SCRIPT_HEAD = /^([ \t]*)[^\n/*]*?\b(?:class|interface)\s+([$\p{ID_Continue}]+)/dgmu;
const MAX_HEAD_CHARS = 2000;

const known = new WeakMap<Project, Map<string, { stamp: Stamp | undefined; heads: ClassHead[] }>>();

/** The class heads of these files. Parsing a whole project for them would take seconds. */
export function classHeads(project: Project, files: readonly string[]): ClassHead[] {
  const cache = known.get(project) ?? new Map<string, { stamp: Stamp | undefined; heads: ClassHead[] }>();
  known.set(project, cache);
  return files.flatMap((file) => {
    const stamp = project.files.stamp(file);
    const cached = cache.get(file);
    if (cached && sameStamp(cached.stamp, stamp)) return cached.heads;
    const kept = settled(stamp);
    const source = project.files.tryRead(file);
    const heads = source ? headsIn(source) : [];
    cache.set(file, { stamp: kept, heads });
    return heads;
  });
}

function headsIn({ path, text }: SourceText): ClassHead[] {
  return Array.from(text.matchAll(isPython(path) ? PYTHON_HEAD : SCRIPT_HEAD), (head) => {
    const [start = 0, end = 0] = head.indices?.[2] ?? [];
    const list = baseList(text.slice(end, end + MAX_HEAD_CHARS), isPython(path));
    const bases = [
      ...list.matchAll(/(?<![.=$\p{ID_Continue}])[.$\p{ID_Continue}]+(?![=.$\p{ID_Continue}])/gu),
    ]
      .filter(([word]) => !/^(extends|implements|object|Generic|Protocol|(abc\.)?ABC)$/.test(word))
      .map(({ 0: written, index }) => {
        const word = written.slice(written.lastIndexOf(".") + 1);
        const imported =
          text.includes(` as ${word}`) && new RegExp(`(\\w+) as ${escapeRegex(word)}\\b`).exec(text)?.[1];
        return { text: written, start: end + index + written.length - word.length, name: imported || word };
      });
    return { id: `${path}:${start}`, path, name: head[2] ?? "", start, isTopLevel: !head[1], bases };
  });
}

/** The text after a class's name up to its body, with all but the names of its bases blanked out. */
function baseList(after: string, inPython: boolean): string {
  const blank = (part: string) => " ".repeat(part.length);
  const plain = after.replace(inPython ? /#.*/g : /\/\/.*|\/\*[\s\S]*?\*\/|=>/g, blank);
  const open: string[] = [];
  let list = "";
  for (const char of plain) {
    if (open.length === 0 && char === (inPython ? ":" : "{")) break;
    if ("([{<".includes(char)) open.push(char);
    list += open.join("") === (inPython ? "(" : "") ? char : blank(char);
    if (")]}>".includes(char)) open.pop();
  }
  return list;
}
