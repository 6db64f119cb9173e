import { readFileSync } from "node:fs";
import path from "node:path";
import { repoRoot } from "../installs.ts";

/** The first code block under a heading of docs/mcp-clients.md, and the file that the text before it names. */
export function documentedSetup(heading: string): { file: string; text: string } {
  const page = readFileSync(path.join(repoRoot, "docs/mcp-clients.md"), "utf8");
  const [, prose = "", text] =
    new RegExp(`^### ${heading}\\n(.*?)^\`\`\`\\w+\\n(.*?)^\`\`\``, "ms").exec(page) ?? [];
  if (!text) throw new Error(`docs/mcp-clients.md has no set-up under "${heading}".`);
  return { file: /`~\/(\S+)`/.exec(prose)?.[1] ?? "", text };
}
