import { parseBareSymbols } from "../answers/bare-symbols.ts";
import { isUsable } from "../answers/compare-texts.ts";
import type { Answer } from "../sides/host.ts";
import type { Side } from "../sides/side.ts";
import type { Definition } from "./definition.ts";

/** One side's MCP server, with the ways in which the sides differ. */
export interface Editor {
  /** An answer's `isError` says whether the call was refused. */
  call(tool: string, args: object): Promise<Answer>;
  /** Whether this tool takes `line`. */
  takesLine(tool: string): boolean;
  canName(symbol: Definition): Promise<boolean>;
  /** The body in an answer of `find_symbol`. */
  bodyIn(answer: Answer): string;
  /** Called when git has put changed files back. */
  afterRestore(): Promise<void>;
}

/** The proxy. It runs on through all trials, and has to notice by itself that files were put back. */
export async function ourEditor(side: Side): Promise<Editor> {
  const host = await side.start();
  const tools = await host.tools();
  return {
    call: host.call,
    takesLine: (tool) => "line" in (tools.find(({ name }) => name === tool)?.inputSchema.properties ?? {}),
    canName: async () => true,
    bodyIn: ({ text }) => text.slice(text.indexOf("\n") + 1),
    afterRestore: async () => {},
  };
}

/** Bare Serena. It starts anew after each change, so that one trial is not held against the next. */
export async function bareEditor(side: Side): Promise<Editor> {
  let host = await side.start();
  return {
    async call(tool, args) {
      const answer = await host.call(tool, args);
      // It gives some refusals as plain answers.
      return { ...answer, isError: answer.isError || /^(Error|Cannot delete)/.test(answer.text) };
    },
    takesLine: () => false,
    async canName({ namePath, path, line }) {
      const answer = await host.call("find_symbol", {
        name_path_pattern: `/${namePath}`,
        relative_path: path,
      });
      const [found, other] = isUsable("find_symbol", answer) ? parseBareSymbols(answer.text) : [];
      return found !== undefined && !other && found.startLine <= line && line <= found.endLine;
    },
    bodyIn: ({ text }) => parseBareSymbols(text)[0]?.body ?? "",
    async afterRestore() {
      await side.stop();
      host = await side.start();
    },
  };
}
