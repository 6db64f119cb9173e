import type { Language } from "../language.js";
import { chooseServers } from "./choose-server.js";
import { isCopyOf, modules } from "./modules.js";
import { narrow } from "./object-keys.js";
import { objections, related } from "./objections.js";
import { nameProblem, renameEdits, respell, tombstones } from "./rename.js";
import { environment, servers } from "./servers.js";
import { mayName, roleOf, scopeOf } from "./syntax.js";

/** TypeScript and JavaScript. */
export const typescript: Partial<Language> = {
  servers,
  chooseServers,
  environment,
  packageFiles: /\.[cm]?ts$|^package\.json$/,
  buildFiles: /(^|\/)([jt]sconfig[^/]*\.json|package\.json)$/,
  languageId: (file) =>
    (/\.[cm]?tsx?$/.test(file) ? "typescript" : "javascript") + (file.endsWith("x") ? "react" : ""),
  lineSeparators: /[\u2028\u2029]/g,
  mayDefine: (text, word) => new RegExp(`(?<!\\.)${word}|${word}(?!\\()`).test(text),
  modules,
  hasShorthand: true,
  roleOf,
  scopeOf,
  mayName,
  related,
  narrow,
  objections,
  isUsedFrom: ({ path, text }) =>
    /\.(vue|svelte|astro|mdx|coffee|gjs|gts)$/.test(path) || /^#!.*\b(node|deno|bun|tsx)\b/.test(text),
  isCopyOf,
  nameProblem,
  renameEdits,
  respell,
  tombstones,
};
