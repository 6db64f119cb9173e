import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createEnricher, type Progress } from "@serena/core";
import { messageOf } from "@serena/core/adapter";
import * as z from "zod";
import { version } from "../package.json";
import { review } from "./review.js";

const argument = z
  .string()
  .min(1)
  .max(1024)
  .regex(/^\P{Cc}*$/u, "it holds a control character");

const tool = {
  description:
    "Gather what a review of a git range needs: the changed symbols, their callers, diagnostics and the project's notes.",
  inputSchema: z.strictObject({
    range: argument
      .default("HEAD")
      .describe(
        "As for git diff: main...HEAD, a..b, a^! for one commit, or one revision against the working tree.",
      ),
    path: argument.optional().describe("Only this file or folder."),
  }),
  annotations: { readOnlyHint: true },
};

async function main(): Promise<void> {
  const serena = createEnricher({
    toolPrefix: process.env.MCP_SERENA_TOOL_PREFIX,
    settings: { readOnly: true },
  });
  const server = new McpServer({ name: "review-agent", version });

  server.registerTool("code-review", tool, async (request, { signal, sendNotification, _meta }) => {
    const progressToken = _meta?.progressToken;
    let progress = 0;
    const onProgress = ({ message }: Progress) => {
      if (progressToken === undefined) return;
      const params = { progressToken, progress: ++progress, message };
      sendNotification({ method: "notifications/progress", params }).catch(() => {});
    };
    return { content: [{ type: "text", text: await review(serena, request, { signal, onProgress }) }] };
  });

  const stop = () => Promise.allSettled([server.close(), serena.close()]).then(() => process.exit());
  process.stdin.once("end", stop);
  process.once("SIGINT", stop).once("SIGTERM", stop);
  await server.connect(new StdioServerTransport());
}

await main().catch((error) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
