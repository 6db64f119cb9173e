import { groupBy } from "../../support/group-by.js";
import { type Location, textBefore, textOf, wordMatches } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { computedNames, type NameTemplate, templatesIn } from "../computed-names.js";
import { baseNames, ownerOf, supertypes } from "../hierarchy.js";
import type { Objection } from "../language.js";
import { chainAt, lastOf } from "../symbol-node.js";
import { closest, isField, locationOf, readNodes } from "../syntax/nodes.js";
import { takesFixtures } from "./fixtures.js";
import { decoratorName, decoratorsOf, functionOf } from "./syntax.js";

/** Decorators that are known to keep no record of what they wrap. */
const HARMLESS =
  /^(property|[gs]etter|deleter|(static|class|abstract)method|(cached_|abstract)property|overload|override|final|(data|attr_?)class|define|frozen|s|total_ordering|(lru_)?cache|wraps|(async)?contextmanager|runtime_checkable|unique|deprecated|singledispatch(method)?|no_type_check|fixture|parametrize|skip(if|If|Unless)?|xfail|usefixtures|patch|object)$/;

/** A look-up by a name that is known only at run time: `getattr(a, name)`, but not `getattr(a, "b")`. */
const LOOK_UP =
  /\b(get|has|set)attr\((?![\w.]+,\s*["']\w+["']\s*[,)])|\b(globals|vars|dir|methodcaller|attrgetter|getmembers)\(|__dict__/;

export async function objections(search: Search, action: "rename" | "delete"): Promise<Objection[]> {
  const { name, kind, origin } = search;
  if (kind === "local") return [];
  if (/^__\w+__$/.test(name) && (kind === "member" || /^__(all|getattr|dir|path)__$/.test(name)))
    return [{ at: origin, reason: "the language calls it by its name", isFinal: true }];
  const found = [...(await decorators(search, action)), ...(await fallbackImports(search))];
  if (kind === "parameter") return found;
  if (
    /^(pytest_\w+|pytestmark|(setup|teardown)(_\w+)?|(setUp|tearDown)Module|load_tests)$/.test(name) &&
    /test/.test(origin.source.path)
  )
    found.push({ at: origin, reason: "the test runner looks for this name", needs: "export" });
  found.push(
    ...(await computedLookUps(search)),
    ...dispatchByClassName(search),
    ...(await mangledUses(search)),
  );
  return action === "delete" ? [...found, ...(await registrations(search))] : found;
}

/**
 * Strings that may spell the name for `getattr` and the like. For a member any of them counts. For a top-level
 * name, one counts if its file is or imports a file that uses the symbol, or if the look-up is in the string's own
 * function.
 */
async function computedLookUps(search: Search): Promise<Objection[]> {
  const found = computedNames(search, ({ source }) => LOOK_UP.test(source.text));
  if (search.kind !== "top-level" || found.length === 0) return found;
  const exporters = new Set(search.confirmed.map(({ source }) => source));
  const nearby = new Set([...exporters, ...[...exporters].flatMap((it) => search.analysis.importersOf(it))]);
  const paths = new Set([...nearby].map(({ path }) => path));
  const looksUp = await readNodes(
    found.map(({ at }) => at),
    (node) => {
      const around = closest(node, /^function_definition$/);
      return !around || LOOK_UP.test(around.text);
    },
  );
  return found.filter(({ at }, i) => looksUp[i] !== false || paths.has(at.source.path));
}

/** Outside its class, `__a` of `B` is spelt `_B__a`. That changes with the member and with the class. */
async function mangledUses({ analysis, name, kind, origin }: Search): Promise<Objection[]> {
  const owner = kind === "member" && name.startsWith("__") && (await ownerOf(analysis, origin));
  const members = owner ? [name] : new Set(origin.source.text.match(/\b__\w+\b(?<!__)/g));
  const prefix = `_${(owner ? lastOf(owner.chain).name : name).replace(/^_+/, "")}`;
  return [...members]
    .flatMap((member) =>
      analysis.holders(prefix + member, origin.source.path).flatMap((it) => wordMatches(it, prefix + member)),
    )
    .map((at) => ({ at, reason: "this is its mangled name" }));
}

/** In `try: from fast import a / except ImportError: from .slow import a`, pyright takes both for one symbol. */
async function fallbackImports(search: Search): Promise<Objection[]> {
  const imports = search.confirmed.filter((use) => search.roleOf(use) === "import");
  const repeated = [...groupBy(imports, ({ source }) => source).values()]
    .filter((group) => group.length > 1)
    .flat();
  const modules = await readNodes(repeated, (node, at) => {
    const module = closest(node, /^import_from_statement$/)?.childForFieldName("module_name");
    return module && !module.text.startsWith(".") ? { ...at, start: module.endIndex - 1 } : undefined;
  });
  const named = modules.filter((module) => module !== undefined);
  const definitions = await search.analysis.definitions(named);
  const reason = "this import of a module that is not installed binds the same name. Give it an alias first";
  return named.filter((_, i) => definitions[i]?.length === 0).map((at) => ({ at, reason, isFinal: true }));
}

/** A decorator may register a function under its name, call it for ever after, or pass its arguments by name. */
async function decorators(search: Search, action: string): Promise<Objection[]> {
  const isParameter = search.kind === "parameter";
  const lists = await readNodes(search.declarations, (node, at) => {
    const definition = isParameter ? functionOf(node) : isField(node, "name") ? node.parent : undefined;
    if (isParameter && takesFixtures(definition ?? undefined))
      return [{ at, reason: "pytest passes it by name. Rename the fixture instead" }];
    return decoratorsOf(definition)
      .filter(
        (it) =>
          !HARMLESS.test(decoratorName(it)) || (action === "delete" && /autouse|\bname\s*=/.test(it.text)),
      )
      .map((it) => ({
        at: locationOf(at.source, it),
        reason: `this decorator may ${isParameter ? "pass it by name" : "register it"}`,
        needs: "loading" as const,
      }));
  });
  const found = lists.flatMap((list) => list ?? []);
  if (action === "delete") return found;
  // What the project's own decorator does with a name is in the project's text, where the audit sees it.
  const callees = found.map(({ at }) => ({
    ...at,
    start: at.start + (/^@\s*(\w+\.)*/.exec(textOf(at))?.[0].length ?? 0),
  }));
  const definitions = await search.analysis.definitions(callees);
  const isOwn = (places: Location[] = []) =>
    places.length > 0 &&
    places.every(
      ({ source, start }) =>
        search.analysis.owns(source.path) && /\b(def|class) $/.test(textBefore({ source, start }, 6)),
    );
  return found.filter(({ at }, i) => !textOf(at).startsWith("@") || !isOwn(definitions[i]));
}

/** `getattr(self, "visit_" + type(node).__name__)` ties the class `Leaf` to a method `visit_Leaf` or `visit_leaf`. */
function dispatchByClassName({ analysis, name, origin }: Search): Objection[] {
  if (!/\bclass\s+$/.test(textBefore(origin, 12))) return [];
  const spellings = [
    ...new Set([name, name.toLowerCase(), name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase()]),
  ];
  const templates = analysis
    .holders("__name__", origin.source.path)
    .filter(({ text }) => LOOK_UP.test(text))
    .flatMap(templatesIn)
    .filter(({ prefix, suffix }) => prefix || suffix);
  const isSpelt = ({ prefix, suffix }: NameTemplate) =>
    spellings.some((it) => analysis.holders(prefix + it + suffix, origin.source.path).length > 0);
  return [...groupBy(templates, ({ prefix, suffix }) => `${prefix} ${suffix}`).values()]
    .flatMap((same) => (same[0] && isSpelt(same[0]) ? same : []))
    .map((at) => ({ at, reason: "a method's name is made from a class's name here" }));
}

/** Some definitions act by being there: a member of an enum, a field of a record, a subclass that its base records. */
async function registrations({ analysis, origin, kind }: Search): Promise<Objection[]> {
  const outline = await analysis.outline(origin.source.path);
  const chain = chainAt(outline, origin.start);
  if (chain && lastOf(chain).kind === "Class") {
    const { types } = await supertypes(analysis, [{ ...outline, chain }]);
    const records = /__init_subclass__|\bmetaclass=(?!(abc\.)?ABCMeta)/;
    const isRecorded = types.some(({ source, chain: base }) => {
      const { start, end } = lastOf(base).place ?? {};
      // The standard library's bases, such as `Generic`, keep no such list.
      const mayRecord = analysis.owns(source.path) || /-packages[/\\]/.test(source.path);
      return mayRecord && !source.path.endsWith(".pyi") && records.test(source.text.slice(start, end));
    });
    const isListed = types.length > 0 && analysis.holders("__subclasses__", origin.source.path).length > 0;
    return isRecorded || isListed
      ? [{ at: origin, reason: "its base may keep a list of its subclasses", needs: "loading" as const }]
      : [];
  }
  const owner =
    kind === "member" &&
    chain &&
    !/Method|Function/.test(lastOf(chain).kind) &&
    (await ownerOf(analysis, origin));
  if (!owner) return [];
  const heading = owner.source.text.slice(
    lastOf(owner.chain).place?.start,
    lastOf(owner.chain).place?.headStart,
  );
  const isRecord =
    heading.includes("@") || baseNames(owner).some((base) => /(Enum|Flag|NamedTuple)$/.test(textOf(base)));
  return isRecord ? [{ at: origin, reason: "its class may be used by position or by value" }] : [];
}
