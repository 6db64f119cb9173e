import { roleOfFile } from "../../languages/file-roles.js";
import { type FileType, languageNamed, servedBy, skippedFolderOf } from "../../languages/file-types.js";
import { languageFor } from "../../languages/index.js";
import { ServedLanguages } from "../../server/served-languages.js";
import type { ProjectFiles } from "../../server/workspace/project-files.js";
import { unreadNotes } from "../../server/workspace/read-folder.js";
import { findProgram } from "../../support/launch/plans.js";
import { count } from "../../support/words.js";
import type { Check } from "./checks.js";
import type { LanguageCheck } from "./try-languages.js";

/** The project's files, and the server and the environment that each of its languages would get. */
export function checkProject(files: ProjectFiles): LanguageCheck[] {
  const { sources, unread } = files.tree.current();
  const { gitProblem } = files.tree;
  const served = new ServedLanguages(files);
  const types = [...new Set(served.servers.flatMap(servedBy))].flatMap((name) => languageNamed(name) ?? []);
  const languages = types.map((type): Check => {
    const { name, needs } = type;
    const missing = needs?.programs.filter((program) => !findProgram(program, files.env)) ?? [];
    const { choices, warning } = languageFor(type).environment(files.facts, files.variables);
    const found = [
      count([...sources.values()].filter((language) => language.name === name).length, "file"),
      `server ${served.serverFor(type)}`,
      ...choices,
    ].join(", ");
    if (missing.length === 0 && warning) return { name, status: "warning", detail: `${found}. ${warning}` };
    if (missing.length === 0) return { name, status: "ok", detail: found };
    return {
      name,
      status: "warning",
      detail: `${found}, but ${missing.join(" and ")} is not on PATH. ${needs?.install}`,
    };
  });
  const notes = [count(sources.size, "source file"), ...(files.settings.readOnly ? ["read-only"] : [])];
  const warning =
    (name: string) =>
    (detail: string): Check => ({ name, status: "warning", detail });
  const withoutGit = "The ignore files are read without git, so a tracked file that they match is left out.";
  return [
    { name: "Project", status: "ok", detail: `${files.root} (${notes.join(", ")})` },
    ...(gitProblem ? [`${gitProblem}. ${withoutGit}`] : []).map(warning("git")),
    ...unreadNotes(unread).map(warning("Folders")),
    ...types.flatMap((type, i) => {
      const sample = sampleOf(files, type);
      return sample ? { ...(languages[i] as Check), ...sample } : [];
    }),
  ];
}

/** The file with which a language's server is tried: one of the product's, if there is any. */
function sampleOf(files: ProjectFiles, type: FileType) {
  const own = [...files.tree.last.sources].filter(([, it]) => it === type).map(([file]) => file);
  const usual = own.filter((file) => !skippedFolderOf(file, type) && roleOfFile(file).role === "product");
  const sample = usual[0] ?? own[0];
  const source = sample && files.tryRead(sample);
  const { servers, whyUntyped } = languageFor(type);
  return source ? { sample, isCheckable: !!servers && !whyUntyped?.(source, files.facts) } : undefined;
}
