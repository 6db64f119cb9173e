const UNKNOWN_MODIFIER =
  /\b(?:(?=[io])(?<=[<,]\s{0,80})(?:in out|in|out)(?= [A-Z_]\w*\s*(?:[,>=]|extends\b))|type(?<=export type)(?= \*)|defer(?<=import defer)(?= \*)|accessor(?<=static accessor)(?= [#\w]))/g;

/** The start of `import("./a").B<C>`. */
const IMPORTED_TYPE = /\bimport\(["'][^"'\n]*["']\)(?=(?:\.\w+)+[<[])/g;

/** The macro in `class LIB_API Cart {`, with which the class would be read as a function. */
const EXPORT_MACRO =
  /(?<=\b(?:class|struct) )[A-Z][A-Z\d_]+(?= (?!final\b)\w+\s*(?:final\s*)?(?:\{|:(?!:)))/g;

/** The macro in `LIB_API(int) count(void);`, which would be read as a statement before the function. */
const TYPE_MACRO = /(?<=^(?:(?:static|extern|inline) )*)[A-Z]\w*[A-Z]\([\w *]+\)(?=[ \t]+\**\w+ ?\()/gm;

/**
 * A text of the same length that the grammar can read, where it fails on valid code and would then
 * misread all that follows. Names and statements keep their offsets.
 */
export function forGrammar(grammar: string, text: string): string {
  // No grammar takes a lone CR for a line break.
  const plain = text.replace(/\r(?!\n)/g, "\n");
  if (grammar === "cpp")
    return plain
      .replace(EXPORT_MACRO, (word) => " ".repeat(word.length))
      .replace(TYPE_MACRO, (call) => "_".repeat(call.length));
  if (grammar !== "typescript" && grammar !== "tsx") return plain;
  const readable = plain
    .replace(UNKNOWN_MODIFIER, (word) => " ".repeat(word.length))
    .replace(IMPORTED_TYPE, (call) => "_".repeat(call.length));
  // Without a `;` between two call signatures, the second's `<T>` is read as arguments to the first's type.
  return grammar === "tsx" ? readable : separateSignatures(readable);
}

function separateSignatures(text: string): string {
  return text.replace(/^([ \t]*)[ \t](?=<[\w\r\n])/gm, (all, indent: string, at: number) =>
    /([\w$\])}"']|[^=]>)$/.test(codeBefore(text, at)) ? `${indent};` : all,
  );
}

/** The last characters of code before an offset, past space and comments. */
function codeBefore(text: string, offset: number): string {
  for (let end = offset; end > 0; ) {
    const start = text.lastIndexOf("\n", end - 2) + 1;
    const line = text
      .slice(start, end)
      .replace(/(^|\s)\/\/.*/, "")
      .trimEnd();
    if (line.endsWith("*/")) end = text.lastIndexOf("/*", start + line.length - 3);
    else if (line) return line.slice(-2);
    else end = start;
  }
  return "";
}
