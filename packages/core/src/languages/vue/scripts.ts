import { type Block, componentOf, type Region, scriptsOf } from "./regions.js";

/** It stands in the place of `<script>`, where a directive would, so that imports are added below it. */
export const SCRIPT_MARK = '"use a";';

/** The extension of the script that a component's blocks make together. */
export function scriptExtension(text: string): string {
  return scriptsOf(text).find(({ attributes }) => attributes.lang)?.attributes.lang ?? "js";
}

/** A component's scripts alone. Every offset and line is the same as in `text`. */
export function scriptText(text: string): string {
  const code = new Blanked(text);
  for (const block of scriptsOf(text)) code.keepScript(block);
  return code.toString();
}

/** As `scriptText`, with the template as a function that holds its expressions. It is only for a grammar to read. */
export function codeText(text: string): string {
  const code = new Blanked(text);
  const { blocks, regions } = componentOf(text);
  for (const block of blocks) {
    if (block.tag === "script") code.keepScript(block);
    if (block.tag !== "template" || block.end === text.length || block.start === block.end) continue;
    code.put(block.opensAt, "_=>{");
    code.put(block.end, "};");
  }
  for (const region of regions) code.keepExpression(region);
  return code.toString();
}

/** A text of spaces and line breaks, into which parts of the original are put back. */
class Blanked {
  private readonly signs: string[];

  constructor(private readonly text: string) {
    this.signs = text.replace(/[^\r\n]/g, " ").split("");
  }

  put(offset: number, part: string): void {
    for (let i = 0; i < part.length && offset + i < this.signs.length; i++)
      if (!/[\r\n]/.test(this.signs[offset + i] ?? "")) this.signs[offset + i] = part[i] as string;
  }

  keepScript({ opensAt, start, end }: Block): void {
    this.put(opensAt, SCRIPT_MARK);
    this.put(start, this.text.slice(start, end));
  }

  /** The quotes or braces around it, and the attribute's name, make room for the brackets of a statement. */
  keepExpression({ kind, start, end }: Region): void {
    const own = this.text.slice(start, end);
    if (!own.trim()) return;
    const loop = kind === "loop" && /^(\s*)(?:\((.*?)\)|(\S.*?))(\s+)(?:in|of)(?=\s)/s.exec(own);
    if (loop) {
      const [head, lead, list, single, gap] = loop;
      this.wrap(start, ";let ", `${lead}${single ?? `[${list}]`}${gap}= ${own.slice(head.length)}`, ";");
    } else if (kind === "pattern") this.wrap(start, "let ", own, ";");
    else if (kind === "handler" && !/^\s*\{/.test(own)) this.wrap(start, ";{", own, "}");
    else if (kind === "expression" || kind === "handler") this.wrap(start, ";(", own, ")");
    if (kind === "pattern") this.put(start - 5, ";");
  }

  toString(): string {
    return this.signs.join("");
  }

  private wrap(start: number, before: string, code: string, after: string): void {
    this.put(start - before.length, before + code + after);
  }
}
