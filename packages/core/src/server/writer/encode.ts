import iconv from "iconv-lite";
import { SerenaError } from "../../support/errors.js";
import type { SourceText } from "../../support/text/source-text.js";
import { type Splice, spliced } from "../../support/text/splice.js";

/** A file's bytes after ordered splices, in its own encoding and after its own BOM. */
export function encodeEdited(source: SourceText, splices: readonly Splice[]): Buffer {
  const { path, encoding } = source;
  const added = new Set(splices.flatMap(({ text }) => text.match(/[^\0-\x7f]/gu) ?? []));
  for (const character of added) {
    if (source.isEncodingUnknown && !source.text.includes(character)) {
      throw new SerenaError(
        "edit_refused",
        `${path} is not valid in the project's encoding, so the bytes for "${character}" are unknown. ` +
          "Use ASCII or an escape, or ask the user to set `encoding` in .serena/project.yml.",
      );
    }
    if (!source.isEncodingUnknown && !canStore(encoding, character)) {
      throw new SerenaError(
        "edit_refused",
        `${path} is saved as ${encoding}, which has no "${character}". ` +
          "Use an escape, or ask the user to convert the file and `encoding` in .serena/project.yml.",
      );
    }
  }
  const text = spliced(source.text, splices);
  if (!text.isWellFormed() && source.text.isWellFormed()) {
    throw new SerenaError(
      "edit_refused",
      `The edit would cut a character of ${path}, such as an emoji, in half. Match the whole character.`,
    );
  }
  const body = source.isEncodingUnknown
    ? Buffer.from(text, "latin1")
    : iconv.encode(text, encoding, { addBOM: false });
  return Buffer.concat([source.bom, body]);
}

function canStore(encoding: string, character: string): boolean {
  const bytes = iconv.encode(character, encoding);
  // As browsers do, iconv-lite takes these names for Windows code pages. Compilers and Serena do not.
  const lowest = /ascii/i.test(encoding) ? 0x100 : /^(iso|l(atin)?[-_]?\d)/i.test(encoding) ? 0xa0 : 0;
  return (bytes[0] ?? 0) >= lowest && iconv.decode(bytes, encoding, { stripBOM: false }) === character;
}
