import type { Language } from "../language.js";
import { sealedBody, whyUntyped } from "./checking.js";
import { chooseServers } from "./choose-server.js";
import { imports } from "./imports.js";
import { loading } from "./loading.js";
import { isCopyOf, modules } from "./modules.js";
import { moveFiles } from "./move-files.js";
import { directives, keepModule, symbol } from "./move-symbol.js";
import { narrow } from "./object-keys.js";
import { objections, related } from "./objections.js";
import { entryPoints, isInstalled } from "./packages.js";
import { isPrivate, nameProblem, renameEdits, respell, tombstones } from "./rename.js";
import { environment, servers } from "./servers.js";
import { rebased, specifier } from "./specifiers.js";

import { isPublic, mayDefine, mayName, roleOf, scopeOf } from "./syntax.js";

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
  mayDefine,
  isPublic,
  modules,
  parsesInParts: true,
  sealedBody,
  whyUntyped,
  missingName: /^(2304|2552|2503|2686|18004)$/,
  imports,
  moves: {
    files: moveFiles,
    specifier,
    rebased,
    symbol,
    directives,
    keepModule,
    loading,
    exportKeyword: "export ",
    defaultKeyword: /(?<=^export\s+)default\s+/gm,
    qualifiedUses: (module, name) => [{ added: { module, imported: name, local: name }, text: name }],
  },
  entryPoints,
  isInstalled,
  stubFiles: /\.d\.[cm]?ts$/,
  hasShorthand: true,
  listsSignatures: true,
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
  isAlwaysSpelt: isPrivate,
};
