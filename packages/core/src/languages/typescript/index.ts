import type { Language } from "../language.js";
import { chooseServers } from "./choose-server.js";
import { isCopyOf, modules } from "./modules.js";
import { narrow } from "./object-keys.js";
import { objections, related } from "./objections.js";
import { entryPoints, isInstalled } from "./packages.js";
import { nameProblem, renameEdits, respell, tombstones } from "./rename.js";
import { servers } from "./servers.js";
import { isPublic, mayDefine, mayName, roleOf, scopeOf } from "./syntax.js";

/** TypeScript and JavaScript. */
export const typescript: Partial<Language> = {
  servers,
  chooseServers,
  buildFiles: /(^|\/)([jt]sconfig[^/]*\.json|package\.json)$/,
  languageId: (file) =>
    (/\.[cm]?tsx?$/.test(file) ? "typescript" : "javascript") + (file.endsWith("x") ? "react" : ""),
  lineSeparators: /[\u2028\u2029]/g,
  mayDefine,
  isPublic,
  modules,
  entryPoints,
  isInstalled,
  stubFiles: /\.d\.[cm]?ts$/,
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
