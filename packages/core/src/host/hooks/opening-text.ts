/** The two steps of the opening text in Serena 2.1, each with the tool that the model needs for it. */
const STEPS = [
  {
    tool: "activate_project",
    theirs: " 1. activate it using Serena's activate_project tool unless already done. ",
    // A host cannot always list the tools of an MCP server, and a single-project context lacks this one.
    ours: "if Serena's `activate_project` tool is available, activate it unless already done. ",
  },
  {
    tool: "initial_instructions",
    theirs: " 2. if you haven't read Serena Instructions Manual yet, do so. ",
    ours: "if you haven't read Serena Instructions Manual yet, do so. ",
  },
];

/**
 * The text of `serena-hooks activate` without the steps for which the model has no tool, or `undefined` if none is
 * left. Wording that is not known passes as it is.
 */
export function fitOpeningText(text: string, hasTool: (tool: string) => boolean): string | undefined {
  const found = STEPS.filter(({ theirs }) => text.includes(theirs));
  const kept = found.filter(({ tool }) => hasTool(tool));
  if (found.length === STEPS.length && kept.length === 0) return undefined;
  return found.reduce((result, step) => {
    const place = kept.indexOf(step);
    return result.replace(step.theirs, place < 0 ? "" : ` ${place + 1}. ${step.ours}`);
  }, text);
}
