import type { PluginTool } from "./tool-table.js";

/** What core says of its own settings and commands, and the same for a user of the plugin. */
const PHRASES: [RegExp, string][] = [
  [/ \(--(allowed-root|allow-shell|no-share)\)/, ""],
  [/this client is read-only \(.*?\)/, "the plugin's readOnly is set, or this session is read-only"],
  [/the deny list/, "serenaToolDenylist"],
  [/the allow list/, "serenaToolAllowlist"],
  [/Work inside a project, or name .*/, "Give a path inside a project as projectPath."],
  [
    /Work inside them, or add .*/,
    "Give a path inside them as projectPath. The operator sets them (allowedRoots, workspaceOnly).",
  ],
  [/`serena-kit restart`/g, "`openclaw serena restart <projectPath>`"],
  [/turn sharing off/, "set reuseSessions to false"],
];

/** A message's first line, and a sentence of advice on its last. The lines between quote the project. */
const PROSE = /^.*|(?<=\n)[A-Z][a-z]* .*\.$/g;

/** Words that may be names of the catalogue's tools and fields. */
const NAMES = /(?<=^|[\s(])([a-z]+(_[a-z]+)+|([Tt]he )?needle|repl|^body)(?=[.,:)]?(\s|$))/g;

/** Puts the plugin's names for settings, tools and parameters into core's words. What the caller `sent` stays. */
export function reword(text: string, about: PluginTool, offered: PluginTool[], sent: unknown = {}): string {
  const phrased = PHRASES.reduce((result, [theirs, ours]) => result.replace(theirs, ours), text);
  // Those who call Serena's tools by name use Serena's names.
  if (about.tool === "call_tool") return phrased;
  const quoted = JSON.stringify(sent);
  const ourName = (word: string) =>
    quoted.includes(word)
      ? word
      : (about.parameters.get(word.replace(/^the /i, "")) ??
        offered.find(({ tool }) => tool === word)?.name ??
        word);
  return phrased.replace(PROSE, (line) => line.replace(NAMES, ourName));
}
