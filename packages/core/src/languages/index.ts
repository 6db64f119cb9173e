import { cpp } from "./cpp/index.js";
import { FILE_TYPES, type FileType, languageFinder, servedBy } from "./file-types.js";
import { generic } from "./generic/index.js";
import { go } from "./go/index.js";
import { java } from "./java/index.js";
import type { Language } from "./language.js";
import { python } from "./python/index.js";
import { rust } from "./rust/index.js";
import { svelte } from "./svelte/index.js";
import { vue } from "./vue/index.js";

/** The languages that have a folder, by Serena's name. */
const FOLDERS: Record<string, Partial<Language>> = { typescript: vue, python, go, rust, cpp, java, svelte };

const complete = (type: FileType): Language => ({ ...type, ...generic(type), ...FOLDERS[type.name] });
const LANGUAGES = new Map(FILE_TYPES.map((type) => [type.name, complete(type)]));
for (const { name, partOf } of FILE_TYPES) if (partOf) LANGUAGES.set(name, LANGUAGES.get(partOf) as Language);
const PLAIN_TEXT = complete({ name: "text", extensions: [] });
const fileTypeOf = languageFinder();

export function languageFor(type: FileType | undefined): Language {
  return LANGUAGES.get(type?.name ?? "") ?? PLAIN_TEXT;
}

export function languageOf(file: string): Language {
  return languageFor(fileTypeOf(file));
}

/** The name under which Serena starts a server. */
export function serenaNameOf(server: string): string {
  return languageOfServer(server)?.servers?.[server]?.runsAs ?? server;
}

/** The language whose folder defines one of Serena's servers. */
export function languageOfServer(server: string): Language | undefined {
  return servedBy(server)
    .map((name) => LANGUAGES.get(name))
    .find((language) => language?.servers?.[server]);
}
