/** The most that a result may put into a model's context. */
export const OUTPUT_LIMIT = { bytes: 50 * 1024, lines: 2000 };

/** The longest start of `text` within both limits. It ends at a line's end if that loses little, and is never empty. */
export function cut(text: string, limit: { bytes: number; lines: number }): string {
  // `encodeInto` stops before a character that does not fit whole.
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(limit.bytes, 4)));
  const lines = text.slice(0, read).split("\n");
  if (lines.length > limit.lines) return lines.slice(0, limit.lines).join("\n") || "\n";
  if (read === text.length) return text;
  const lastBreak = text.lastIndexOf("\n", read);
  return text.slice(0, lastBreak > read / 2 ? lastBreak : read);
}
