import path from "node:path";
import { type Location, textBefore, wordMatches } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { roleOfFile } from "../file-roles.js";
import type { Objection } from "../language.js";
import { childrenOf, closest, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { annotationsOf, holderOf, mayName, modifiersOf, sortOf, TYPE } from "./syntax.js";

const CALLED_BY_NAME =
  /^(main|premain|agentmain|serialVersionUID|serialPersistentFields|(read|write)Object|readObjectNoData|readResolve|writeReplace)$/;

/** Annotations that only speak to the compiler or a reader. */
const INERT =
  /^(Override|Deprecated|SuppressWarnings|SuppressFBWarnings|SafeVarargs|FunctionalInterface|Serial|Nullable|CheckForNull|Non[nN]ull|NullMarked|CanIgnoreReturnValue|CheckReturnValue|VisibleForTesting|Beta|Immutable|(Not)?ThreadSafe|Contract|Documented|Retention|Target|Inherited|Repeatable)$/;

/** These register a method whatever its name. */
const NAMELESS =
  /^(\w*Test|TestFactory|(Before|After)(Each|All|Class)?|DisplayName|Disabled|Ignore|Timeout|Tag|ValueSource|CsvSource|PostConstruct|PreDestroy|(Get|Post|Put|Patch|Delete|Request)Mapping|Transactional|EventListener|Scheduled)$/;

/** Files that a framework reads, and that name types, methods and bean properties. */
const WIRING = /\.(xml|fxml|xhtml|jspx?|tagx?|tld|ftlh?|vm|html?|properties|ya?ml|pro|MF|factories|imports)$/;

type Action = "rename" | "delete";

/** The ways in which the JVM or a framework reaches a symbol without a use that jdtls would list. */
export async function objections(search: Search, action: Action): Promise<Objection[]> {
  // A type's constructors go with it.
  const own = search.kind === "member" ? search.declarations : [search.origin];
  const found = await readNodes(own, (node, at) => {
    const final = whyNever(node, action);
    const reason = final ?? whyDoubtful(node, at, action);
    return reason ? [{ at, reason, isFinal: !!final }] : [];
  });
  return [...found.flatMap((it) => it ?? []), ...(await asProperty(search)), ...asService(search)];
}

function whyNever(node: SyntaxNode, action: Action): string | undefined {
  const sort = sortOf(node);
  if (sort === "constructor" && action === "rename")
    return "a constructor has its class's name. Rename the class";
  return (sort === "method" || sort === "field") &&
    CALLED_BY_NAME.test(node.text) &&
    modifiersOf(holderOf(node)).length > 0
    ? "the JVM finds it by this name"
    : undefined;
}

function whyDoubtful(node: SyntaxNode, at: Location, action: Action): string | undefined {
  const [sort, holder] = [sortOf(node), holderOf(node)];
  const counts = (name: string) => !INERT.test(name) && !(action === "rename" && NAMELESS.test(name));
  const own = annotationsOf(holder).find(counts);
  if (own) return `@${own} may register it, or take its name`;
  if (!sort || sort === "variable") return undefined;
  const isData = sort === "field" || sort === "component" || /^(get|set|is)\p{Lu}/u.test(node.text);
  const isStatic = modifiersOf(holder).some(({ type }) => type === "static");
  const outer = isData && !isStatic && annotationsOf(closest(node, TYPE)).find(counts);
  if (outer) return `its type's @${outer} may read it by its name`;
  const members = sort === "type" ? childrenOf(holder?.childForFieldName("body")) : [holder];
  if (members.some((it) => modifiersOf(it).some(({ type }) => type === "native")))
    return "native code is bound to it by its name";
  if (
    sort === "type" &&
    members.some((it) => it?.childForFieldName("name")?.text === "main") &&
    action === "delete"
  )
    return "it has a main method";
  const testName = sort === "type" ? /^Test|(Tests?|TestCase|IT)$/ : /^(test|suite$)/;
  const isNamedTest = testName.test(node.text) && (sort === "type" || annotationsOf(holder).length === 0);
  if (isNamedTest && roleOfFile(at.source.path).role === "tests")
    return "a test runner may find it by its name";
  if (action === "rename") return undefined;
  if (sort === "constant")
    return "values() and valueOf() reach it, and later constants would change their ordinal";
  if (sort === "constructor") return "reflection may call it, and a class without any gets a public one";
  const value = sort === "field" && node.parent?.childForFieldName("value");
  return value &&
    value.descendantsOfType(["method_invocation", "assignment_expression", "update_expression"]).length > 0
    ? "its initializer runs code"
    : undefined;
}

/**
 * `getTotal` is `total` in an expression of a template, and `setTotal` in a bean's definition. Code that has the bean
 * may also name its properties in strings, for a library that reads it by reflection.
 */
async function asProperty(search: Search): Promise<Objection[]> {
  const { analysis, name, kind, declarations } = search;
  const [, first, rest] = /^(?:get|set|is)(\p{Lu})(.*)/u.exec(name) ?? [];
  if (!first || kind !== "member") return [];
  const property = first.toLowerCase() + rest;
  const owners = await readNodes(declarations, (node) => {
    const parameters = node.parent?.childForFieldName("parameters");
    const isAccessor = parameters && childrenOf(parameters).length === (name.startsWith("set") ? 1 : 0);
    return isAccessor ? closest(node, TYPE)?.childForFieldName("name")?.text : undefined;
  });
  const inCode = analysis
    .holders(property, "A.java")
    .filter((source) => owners.some((owner) => owner && wordMatches(source, owner).length > 0))
    .flatMap((source) => wordMatches(source, property));
  const isNamed = await readNodes(inCode, (node, match) => mayName(node, match, search));
  const inWiring = analysis
    .holders(property, WIRING)
    .flatMap((source) => wordMatches(source, property))
    .filter(({ source, start }) =>
      /([$#*]\{[^}]*|\$\w+\.|\b(property\s+name|property|path)=["'])$/.test(
        textBefore({ source, start }, 200),
      ),
    );
  return [...inWiring, ...inCode.filter((_, i) => isNamed[i])].map((at) => ({
    at,
    reason: "this may be its bean property",
  }));
}

/** The providers of a service are listed in a file that is named after it. */
function asService({ analysis, name, kind }: Search): Objection[] {
  if (kind !== "top-level") return [];
  return analysis
    .filesLike("services")
    .filter(
      (file) => file.includes("META-INF/services/") && path.posix.basename(file).split(/[.$]/).includes(name),
    )
    .flatMap((file) => analysis.tryRead(file) ?? [])
    .map((source) => ({ at: { source, start: 0, end: 0 }, reason: "this file may be named after it" }));
}

/** Whether a match in a file that jdtls does not read is a whole value, or ends a qualified name. */
export function isNamedIn({ source, start, end }: Location): boolean {
  if (!WIRING.test(source.path) && !source.path.includes("META-INF/")) return false;
  const [before, after] = [textBefore({ source, start }, 200), source.text.slice(end, end + 200)];
  if (/[\w][.$#]$/.test(before))
    return /^\p{Lu}/u.test(source.text[start] ?? "") || /\p{Lu}[\w$]*[.#]$/u.test(before);
  if (!/\.(f?xml|xhtml|tld)$/.test(source.path) || /(^|\/)pom\.xml$/.test(source.path)) return false;
  const isTag = source.path.endsWith(".fxml") && /<\/?$/.test(before);
  return isTag || (/(=\s*["']#?|>\s*)$/.test(before) && /^(["'(]|\s*<\/)/.test(after));
}
