import { type Location, textBefore, textOf } from "../../support/text/location.js";
import type { Analysis, Search } from "../analysis.js";
import { isPathTo, isWholeString, namesAround } from "../generic/names.js";
import type { Probe } from "../language.js";
import { childrenOf, closest } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

/** These take an object and the name of one of its attributes. */
const BY_ATTRIBUTE = /^((get|set|has|del)attr|(\w+\.)*patch\.object|monkeypatch\.(set|del)attr|mocker\.spy)$/;

/** These take a dotted path that starts with a module. */
const BY_PATH = /^((\w+\.)*patch|monkeypatch\.(set|del)attr)$/;

/** These take a module's dotted name, or a path that starts with one. */
export const TAKES_MODULE =
  /^((\w+\.)*(patch(\.multiple|\.dict)?|import_module|importorskip)|monkeypatch\.(set|del)attr|__import__)$/;

/** These take a type, which may be quoted. */
const BY_TYPE =
  /(^|\.)(Optional|Union|[Ll]ist|[Dd]ict|[Ss]et|[Tt]uple|[Tt]ype|Callable|Sequence|Mapping|Itera\w+|ClassVar|cast|TypeVar)$/;

/** Rewrites a string whose meaning is fixed by where it stands, so that the server can resolve it. */
export function probe(node: SyntaxNode, match: Location): Probe | undefined {
  const string = closest(node, /^string$/);
  const { source } = match;
  if (!string || !namesAround(match) || string.firstChild?.text.length !== 1) return undefined;
  const inPlace = (start: number, code: string): Probe => ({
    edit: { source, start, end: string.endIndex, text: code.padEnd(string.endIndex - start) },
    names: [code.lastIndexOf(textOf(match))],
  });
  const { callee, position, first } = callOf(string);
  if (isWholeString(match) && position === 1 && first && BY_ATTRIBUTE.test(callee))
    return inPlace(first.startIndex, `(${first.text}).${textOf(match)}`);
  if (position === 0 && BY_PATH.test(callee))
    return importing(source.text.slice(string.startIndex + 1, match.end), match);
  const statement = closest(string, /^(expression_statement|block|module)$/);
  const isType =
    BY_TYPE.test(callee) &&
    (!/cast$/.test(callee) || position === 0) &&
    (!/TypeVar$/.test(callee) || position !== 0);
  const isOwnName =
    position === 0 &&
    /(TypeVar(Tuple)?|ParamSpec|NewType)$/.test(callee) &&
    statement?.text.startsWith(textOf(match));
  if (isType || isOwnName || /^__all__\b/.test(statement?.text ?? ""))
    return inPlace(string.startIndex, ` ${string.text.slice(1, -1)}`);
  return undefined;
}

/** The path does not say where the module ends and its attributes begin, so each cut is tried, the latest first. */
function importing(dotted: string, { source }: Location): Probe {
  const parts = dotted.split(".");
  let text = "\n";
  const names: number[] = [];
  for (let cut = parts.length - 1; cut > 0; cut--) {
    text += `import ${parts.slice(0, cut).join(".")} as _probe${cut}\n_probe${cut}.${parts.slice(cut).join(".")}\n`;
    names.push(text.length - 1 - (parts.at(-1)?.length ?? 0));
  }
  return { edit: { source, start: source.text.length, end: source.text.length, text }, names };
}

/** The call or subscript in which a string or a keyword is an argument. */
export function callOf(string: SyntaxNode) {
  const argument = string.parent?.type === "keyword_argument" ? string.parent : string;
  const list = argument.parent;
  const isCall = list?.type === "argument_list";
  const callee = isCall
    ? list.previousSibling
    : list?.type === "subscript" && string.previousSibling && list.firstChild;
  const all = isCall ? childrenOf(list) : [];
  return {
    callee: callee ? callee.text : "",
    position: all.findIndex(({ id }) => id === argument.id),
    first: all[0],
  };
}

export function mayName(node: SyntaxNode, match: Location, { kind, analysis }: Search): boolean {
  const { source, start, end } = match;
  const [before, after] = [textBefore({ source, start }, 60), source.text.slice(end, end + 1)];
  const string = closest(node, /^string$/);
  if (!string) return /#\s*type:[^#\n]*$/.test(before);
  if (string.parent?.type === "expression_statement") return kind !== "local" && isDoctest(match, analysis);
  const isPlaceholder = /(?<!\{)\{[\w.[\]]*$|%\($/.test(before);
  if (kind === "local")
    return (isPlaceholder || isWholeString(match)) && /\b(locals|vars)\(\)/.test(source.text);
  if (isPathTo(match) || closest(string, /^type$/)) return true;
  // `"{0.name}".format(x)`, `"%(name)s" % vars(x)`, and lists such as `namedtuple("Point", "x y")`.
  if (isPlaceholder && (before.endsWith(".") || /\b(locals|vars)\(|__dict__|\*\*/.test(source.text)))
    return true;
  if (kind === "member" && isEmbeddedCode(string, match)) return true;
  if (/namedtuple|parametrize|Enum|make_dataclass/.test(callOf(string).callee))
    return !!namesAround(match, ", ");
  // A test that expects a `repr` or a message spells names that the code gets from `__name__` and its fields.
  if (!isTest(source.path) || closest(string, /^raise_statement$/)) return false;
  if (kind !== "top-level") return kind === "member" && after === "=";
  // A sentence that the code spells out itself does not depend on the name.
  const phrase =
    /(\w+ )?$/.exec(before)?.[0] +
    textOf(match) +
    (/^ \w+/.exec(source.text.slice(end, end + 40))?.[0] ?? "");
  const isSpeltOut =
    phrase.includes(" ") &&
    analysis
      .holders(textOf(match), source.path)
      .some(
        (other) =>
          !isTest(other.path) && new RegExp(`[^"]"[^"\\n]*${phrase}|[^']'[^'\\n]*${phrase}`).test(other.text),
      );
  return /^[A-Z]/.test(textOf(match)) && !isSpeltOut;
}

/** `{{ loop.index }}` in a template, or a call in code that is generated, such as `f"{ref}.save()"`. */
function isEmbeddedCode(string: SyntaxNode, match: Location): boolean {
  const before = textBefore(match, Math.min(200, match.start - string.startIndex));
  if (!/[\w})\]]\.$/.test(before)) return false;
  const isProse = /\b[a-z]+ [a-z]+\b|\(\) [a-z]|`/.test(
    string.text.replace(/\{[^{}]*\}|\b(return|yield|await|if|in|for|not)\b/g, ""),
  );
  return /\{[{%]((?![}%]\}).)*$/s.test(before) || (match.source.text[match.end] === "(" && !isProse);
}

export function isTest(file: string): boolean {
  return /(^|\/)(tests?\/|test_[^/]*$)|_test\.py$/.test(file);
}

/** A line of a doctest, in a project that runs them. */
export function isDoctest({ source, start }: Location, analysis: Analysis): boolean {
  let line = source.lineAt(start);
  // The expected output counts too.
  while (line > 0 && /^\s*(?!>>>)\S/.test(source.lineText(line))) line--;
  return (
    /^\s*>>>/.test(source.lineText(line)) &&
    analysis.holders("doctest").some(({ text }) => /--doctest|import doctest|from doctest /.test(text))
  );
}
