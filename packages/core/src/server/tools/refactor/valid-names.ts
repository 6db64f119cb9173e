import { isPython, isScript } from "../../../languages/file-types.js";
import { grammarOf } from "../../../languages/syntax/parser.js";
import { SerenaError } from "../../../support/errors.js";
import type { Survey } from "../references/survey.js";

const COMMON = "break continue else for if return while";
const C_LIKE = `${COMMON} case catch class const default do enum false new switch this throw true try void`;
const C_TYPES = "char double float int long private protected public short static volatile";
const SCRIPT =
  `${C_LIKE} arguments await debugger delete eval export extends finally function implements import in ` +
  "instanceof interface let null package private protected public static super typeof undefined var with yield";

/** By grammar. Go's list includes its predeclared names, which a symbol would hide in its whole package. */
const RESERVED: Record<string, string> = {
  typescript: SCRIPT,
  tsx: SCRIPT,
  javascript: SCRIPT,
  python:
    `${COMMON} False None True and as assert async await class def del elif except finally from global import ` +
    "in is lambda nonlocal not or pass raise try with yield",
  go:
    "_ break case chan const continue default defer else fallthrough for func go goto if import interface map " +
    "package range return select struct switch type var init any append bool byte cap clear close copy delete " +
    "error false float32 float64 int int32 int64 iota len make max min new nil panic recover rune string true uint",
  rust:
    `${COMMON} _ Self as async await const crate dyn enum extern false fn impl in let loop match mod move mut pub ` +
    "ref self static struct super trait true type unsafe use where",
  java:
    `${C_LIKE} ${C_TYPES} abstract assert boolean byte extends final finally goto implements import instanceof ` +
    "interface native null package strictfp super synchronized throws transient",
  "c-sharp":
    `${C_LIKE} ${C_TYPES} abstract as base bool byte decimal delegate event finally foreach goto in interface ` +
    "internal is lock namespace null object operator out override params readonly ref sealed string struct " +
    "typeof using virtual",
  cpp:
    `${C_LIKE} ${C_TYPES} auto bool delete extern friend goto inline namespace nullptr operator signed sizeof ` +
    "struct template typedef typename union unsigned using virtual",
};

/** For the other languages: the words that most of them reserve. */
const USUAL = `${COMMON} and case class def do elseif end false fun function in local nil not null or then true until val var`;

const BUILT_IN_TYPES = /^(any|bigint|boolean|never|number|object|string|symbol|unknown)$/;

export function isIdentifier(name: string, file: string): boolean {
  const hasDollar = isScript(file) || /\.(java|kt|scala|dart|vue|svelte)$/.test(file);
  const bare = name.replace(isScript(file) ? /^#/ : file.endsWith(".rb") ? /[?!]$/ : /^$/, "");
  return /^[_\p{ID_Start}]\p{ID_Continue}*$/u.test(hasDollar ? bare.replaceAll("$", "_") : bare);
}

/** Refuses a name that the language does not allow where the old one stands, or that would mean something else. */
export function checkNewName(survey: Survey, name: string): void {
  const problem = problemWith(survey, name);
  if (problem) throw new SerenaError("edit_refused", `${name} ${problem}. Choose another name.`);
}

function problemWith(survey: Survey, name: string): string | undefined {
  const { definition, isMember, name: old } = survey.target;
  const { path: file, text } = definition.source;
  const uses = survey.occurrences.filter((o) => survey.isUse(o));
  const isFreeMember = isMember && isScript(file) && uses.every((o) => o.role !== "variable");
  const reserved = (RESERVED[grammarOf(file) ?? ""] ?? USUAL).split(" ");
  if (isFreeMember ? name === "constructor" : reserved.includes(name)) return "is a reserved word";

  if (isScript(file)) {
    const isType = /\b(class|interface|type|enum)\s+$/.test(
      text.slice(Math.max(0, definition.start - 20), definition.start),
    );
    if (isType && BUILT_IN_TYPES.test(name)) return "is a built-in type";
    if (name.startsWith("#") !== old.startsWith("#")) return `and ${old} must both start with #, or neither`;
    if (/^[a-z]/.test(name) && uses.some((o) => o.isTag))
      return "would be an HTML element in JSX, as it starts in lower case";
  } else if (isPython(file)) {
    const isMangled = name.startsWith("__") && !name.endsWith("__");
    if (isMangled && uses.some((o) => o.source.path !== file || o.owner !== definition.owner))
      return "could be used inside one class only";
    const isStarred = uses.some((o) => o.role === "variable" && !o.reach) && !uses.some((o) => o.isExported);
    if (name.startsWith("_") && isStarred) return "would no longer come with `import *`";
  } else if (file.endsWith(".go") && !/^\p{Lu}/u.test(name)) {
    const folderOf = (path: string) => path.replace(/[^/]*$/, "");
    const packageOf = (source: { text: string }) => /^package (\w+)/m.exec(source.text)?.[1];
    const far = uses.find(
      ({ source }) =>
        folderOf(source.path) !== folderOf(file) || packageOf(source) !== packageOf(definition.source),
    );
    if (far) return `would not be exported, and ${far.source.path} uses it`;
  }
  return undefined;
}
