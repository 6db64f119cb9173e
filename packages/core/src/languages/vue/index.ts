import type { Language } from "../language.js";
import type { Moving } from "../moving.js";
import { typescript } from "../typescript/index.js";
import { files, imports, symbol } from "./moves.js";
import { isCopyOf, objections, related, tombstones } from "./objections.js";
import { completeOutline, outlined, whyUntyped } from "./outline.js";
import { isComponentFile } from "./regions.js";
import { nameProblem, renameEdits, respell } from "./rename.js";
import { server } from "./server.js";
import { otherSpellings } from "./spellings.js";
import { mayName, roleOf, scopeOf } from "./syntax.js";

/** TypeScript with Vue's single-file components. They use each other's symbols, so they are one language. */
export const vue: Partial<Language> = {
  ...typescript,
  servers: { ...typescript.servers, vue: server },
  chooseServers: (project) => [
    ...(project.files.some(isComponentFile) ? ["vue"] : []),
    ...(typescript.chooseServers?.(project) ?? []),
  ],
  languageId: (file) => (isComponentFile(file) ? "vue" : (typescript.languageId?.(file) ?? "")),
  outlined,
  completeOutline,
  whyUntyped,
  imports,
  moves: { ...(typescript.moves as NonNullable<Moving["moves"]>), files, symbol },
  roleOf,
  scopeOf,
  mayName,
  otherSpellings,
  related,
  objections,
  isCopyOf,
  nameProblem,
  renameEdits,
  respell,
  tombstones,
};
