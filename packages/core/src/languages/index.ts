import { cpp } from "./cpp/index.js";
import { FILE_TYPES, type FileType, languageFinder, servedBy } from "./file-types.js";
import { generic } from "./generic/index.js";
import { go } from "./go/index.js";
import type { Language } from "./language.js";
import { python } from "./python/index.js";
import { rust } from "./rust/index.js";
import { typescript } from "./typescript/index.js";

/** The languages that have a folder, by Serena's name. */
const FOLDERS: Record<string, Partial<Language>> = { typescript, python, go, rust, cpp };

const complete = (type: FileType): Language => ({ ...type, ...generic(type), ...FOLDERS[type.name] });
const LANGUAGES = new Map(FILE_TYPES.map((type) => [type.name, complete(type)]));
const PLAIN_TEXT = complete({ name: "text", extensions: [] });
const fileTypeOf = languageFinder();

export function languageFor(type: FileType | undefined): Language {
  return LANGUAGES.get(type?.name ?? "") ?? PLAIN_TEXT;
}

export function languageOf(file: string): Language {
  return languageFor(fileTypeOf(file));
}

/** The language whose folder defines one of Serena's servers. */
export function languageOfServer(server: string): Language | undefined {
  return servedBy(server)
    .map((name) => LANGUAGES.get(name))
    .find((language) => language?.servers?.[server]);
}
