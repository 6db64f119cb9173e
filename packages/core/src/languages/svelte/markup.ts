import type { Span } from "../../support/text/splice.js";

/** Where an offset of a component lies. A shorthand is `{size}` in a tag, and a directive `bind:size` with no value. */
export type Context = "script" | "text" | "tag" | "attribute" | "directive" | "shorthand" | "expression";

const BLOCK = /<!--.*?-->|<(script|style)\b(?:"[^"]*"|'[^']*'|[^"'>])*>(.*?)(?:<\/\1\s*>|$)/dgs;

export function isSvelteFile(file: string): boolean {
  return file.endsWith(".svelte");
}

/** A component's scripts alone, for a grammar to read. Every offset and line is the same as in `text`. */
export function scriptText(text: string): string {
  let code = "";
  for (const { start, end } of scriptsOf(text))
    code += text.slice(code.length, start).replace(/[^\r\n]/g, " ") + text.slice(start, end);
  return code + text.slice(code.length).replace(/[^\r\n]/g, " ");
}

export function contextAt(text: string, { start, end }: Span): Context {
  if (scriptsOf(text).some((it) => it.start <= start && start < it.end)) return "script";
  const markup = text.replace(BLOCK, (block) => " ".repeat(block.length));
  if (markup[start] === " ") return "text";
  // The innermost of the tags, quotes and braces that are open.
  const open: string[] = [];
  for (let at = 0; at < start; at++) {
    const [sign = "", inner] = [markup[at], open.at(-1)];
    const isInScriptString = /["'`]/.test(inner ?? "") && open.includes("{");
    if (isInScriptString && sign === "\\") at++;
    else if (sign === (inner === "{" ? "}" : inner === "<" ? ">" : inner)) open.pop();
    else if (sign === "{" && (!isInScriptString || (inner === "`" && markup[at - 1] === "$")))
      open.push(sign);
    else if (sign === "<" && !inner && /[A-Za-z/]/.test(markup[at + 1] ?? "")) open.push(sign);
    else if (/["'`]/.test(sign) && (inner === "{" || inner === "<")) open.push(sign);
  }
  const [before, after] = [markup.slice(Math.max(0, start - 40), start), markup.slice(end, end + 40)];
  if (open.join("") === "<{" && /\s\{$/.test(before) && after.startsWith("}")) return "shorthand";
  if (open.includes("{")) return "expression";
  if (open.at(-1) !== "<") return "text";
  if (/\s(bind|class|style|let):$/.test(before)) return /^[\s/>]/.test(after) ? "directive" : "attribute";
  return /(<\/?[\w.]*|\s(use|transition|in|out|animate):)$/.test(before) ? "tag" : "attribute";
}

function scriptsOf(text: string): Span[] {
  return [...text.matchAll(BLOCK)].flatMap(({ 1: tag, indices }) => {
    const [start = 0, end = 0] = indices?.[2] ?? [];
    return tag === "script" ? { start, end } : [];
  });
}
