import { readFileSync } from "node:fs";
import path from "node:path";
import { describeTool, optionsSchema, spellingsOf, toolNames } from "../../packages/core/dist/adapter.js";
import { ARGUMENTS, COMMON_ARGUMENTS } from "./arguments.ts";

type Property = {
  type?: string;
  enum?: unknown[];
  items?: Property;
  default?: unknown;
  description?: string;
};

const ARGUMENT_HEAD = ["Argument", "Type", "Meaning"];

/** The text of each generated page. Its prose is kept as it stands, and the part between the markers is replaced. */
export function generatedPages(): Record<string, string> {
  const parts = { "docs/tools.md": toolReference(), "docs/settings.md": settingsTable() };
  const fill = ([file, part]: [string, string]) => {
    const page = readFileSync(path.join(import.meta.dirname, "../..", file), "utf8");
    const generated = /(<!-- Written by `npm run docs`.*?-->\n).*(<!-- End -->)/s;
    if (!generated.test(page)) throw new Error(`${file} has lost the markers around its generated part.`);
    return [file, page.replace(generated, (_, start, end) => `${start}\n${part}\n\n${end}`)];
  };
  return Object.fromEntries(Object.entries(parts).map(fill));
}

function toolReference(): string {
  const tools = toolNames.map(describeTool);
  const index = tools.map(({ name, access }) => [`[\`${name}\`](#${name})`, access]);
  const commonTypes = new Map<string, string>();
  const sections = tools.map(({ name, description, inputSchema: { properties, required = [] } }) => {
    const common: string[] = [];
    const rows = Object.entries(properties).flatMap(([key, property]) => {
      const meaning = ARGUMENTS[`${name}.${key}`] ?? ARGUMENTS[key];
      if (!meaning) {
        if (!COMMON_ARGUMENTS[key]) throw new Error(`Describe ${name}.${key} in scripts/docs/arguments.ts.`);
        commonTypes.set(key, typeOf(property));
        common.push(code(key));
        return [];
      }
      const others = Object.entries(spellingsOf(name)).filter(([, ours]) => ours === key);
      const names = [key, ...others.map(([other]) => other)].map(code).join(" or ");
      return [[names, typeOf(property) + (required.includes(key) ? ", required" : ""), meaning]];
    });
    const args = [
      ...(rows.length > 0 ? [table(ARGUMENT_HEAD, rows)] : []),
      ...(common.length > 0 ? [`[Common arguments](#common-arguments): ${common.join(", ")}.`] : []),
    ].join("\n\n");
    const summary = description.replace(/\S*[$\\*]\S*?(?=\.?( |$))/g, code);
    return `### ${name}\n\n${summary}\n\n${args || "It takes no arguments."}`;
  });
  const commonRows = [...commonTypes].map(([key, type]) => [code(key), type, COMMON_ARGUMENTS[key] ?? ""]);
  const commonSection = `### Common arguments\n\n${table(ARGUMENT_HEAD, commonRows)}`;
  return [table(["Tool", "Access"], index), commonSection, ...sections].join("\n\n");
}

function settingsTable(): string {
  const { properties = {} } = optionsSchema.toJSONSchema({ io: "input", unrepresentable: "any" });
  const rows = Object.entries(properties as Record<string, Property>).map(([name, property]) => [
    code(name),
    typeOf(property),
    "default" in property ? code(JSON.stringify(property.default)) : "",
    property.description ?? "",
  ]);
  return table(["Setting", "Type", "Default", "Meaning"], rows);
}

function typeOf({ type = "function", items, enum: values }: Property): string {
  return values?.map(code).join(" or ") ?? (items ? `${typeOf(items)} list` : type);
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

function code(text: unknown): string {
  return `\`${text}\``;
}
