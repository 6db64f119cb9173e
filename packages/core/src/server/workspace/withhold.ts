import type { FileView } from "./file-view.js";

/** Text after a quote or an escape, up to the next one or to where a server cut it short. */
const STRING = /(?<=["'`]|\\[nrt])(?:(?!\.\.\.)[^"'`\\\n…]){3,}/g;
const NUMBER = /\b\d{4,}\b/g;

/**
 * Gives a function that takes out of a language server's words the values which only ignored files hold. The type of
 * a constant is its value, so hover text and errors in any file can quote one: `Literal["sk-…"]`.
 */
export function valueWithholder(view: FileView): (text: string) => string {
  const known = new Map<string, boolean>();
  const isSecret = (value: string) => {
    const { files, ignoredSources } = view.disk.listing;
    const holds = (among: readonly string[], words: string, test: (text: string) => boolean) =>
      view.holders(words, among).some((file) => test(view.files.tryRead(file)?.text ?? ""));
    // Its last word may have been cut short.
    const words = value.replace(/\w+$/, "");
    const spellings = /^\d+$/.test(value)
      ? [value]
      : ['"', "'", "`", "\n", "\\n", "\\r", "\\t"].map((it) => it + value);
    return (
      holds([...ignoredSources.keys()], words, (text) => spellings.some((it) => text.includes(it))) &&
      !holds(files, value, (text) => text.includes(value))
    );
  };
  const shown = (value: string) => {
    if (!known.has(value)) known.set(value, isSecret(value));
    return known.get(value) ? "…" : value;
  };
  return (text) =>
    view.disk.listing.ignoredSources.size > 0 ? text.replace(STRING, shown).replace(NUMBER, shown) : text;
}
