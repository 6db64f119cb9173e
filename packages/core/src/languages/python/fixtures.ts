import path from "node:path";
import type { Location } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import type { Objection } from "../language.js";
import { isField, readNode, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { decoratorName, decoratorsOf, functionOf, parametersOf } from "./syntax.js";

// pytest hands a fixture to each test and fixture that has a parameter of its name. No language server renames those.

function isFixture(definition: SyntaxNode | null | undefined): boolean {
  return decoratorsOf(definition).some(
    (it) => decoratorName(it) === "fixture" && !/\bname\s*=/.test(it.text),
  );
}

export function takesFixtures(definition: SyntaxNode | undefined): boolean {
  const isTest = definition?.childForFieldName("name")?.text.startsWith("test") ?? false;
  return isTest || decoratorsOf(definition).some((it) => decoratorName(it) === "fixture");
}

/** The parameters that ask for a fixture, and the fixtures that override it or that it overrides. */
export async function fixtureUses({ matches }: Search, fixture: Location): Promise<Location[]> {
  if (!(await readNode(fixture, (node) => isField(node, "name") && isFixture(node.parent)))) return [];
  const kinds = await readNodes(matches, (node) => {
    if (isField(node, "name") && isFixture(node.parent)) return "fixture";
    const owner = functionOf(node);
    return takesFixtures(owner) && parametersOf(owner).some(({ id }) => id === node.id)
      ? "parameter"
      : undefined;
  });

  const reach = reachOf(fixture.source.path);
  return matches.filter(({ source }, i) => {
    const isInReach = source.path.startsWith(reach);
    return (
      kinds[i] &&
      (isInReach || (kinds[i] === "fixture" && fixture.source.path.startsWith(reachOf(source.path))))
    );
  });
}

/** Which tests get a fixture depends on the file that it is in, and no import can be updated to keep that. */
export async function whyImmovable(search: Search): Promise<Objection | undefined> {
  const at = (await fixtureUses(search, search.origin)).find((use) => use !== search.origin);
  const reason =
    "it is a pytest fixture, which tests get by its name and its file, not by an import. " +
    "To move it to a conftest.py that they all see, insert it there and remove it here with apply_edits and replace_content";
  return at && { at, reason, isFinal: true };
}

/** What the paths of the tests that see a file's fixtures start with. A file that holds no tests is a plugin. */
function reachOf(file: string): string {
  const name = path.posix.basename(file);
  if (name === "conftest.py") return file.slice(0, -name.length);
  return /^test_|_test\.py$/.test(name) ? file : "";
}
