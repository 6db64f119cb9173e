import { type ProtocolEra, Server, type ServerContext } from "@modelcontextprotocol/server";
import { type Progress, SerenaError, type ToolName } from "@serena/core";
import { allowedTools, instructions, messageOf } from "@serena/core/adapter";
import { version } from "../package.json";
import type { Projects } from "./client-project.js";
import { askForRoots, attachedRoots, requestRoots } from "./client-roots.js";
import type { Config } from "./flags.js";
import { checkOffered, listEntry } from "./tool-set.js";

const ROOTS_DEADLINE_MS = 10_000;
/** A client waits for the list while it starts, and the list can be put right later. */
const LIST_ROOTS_DEADLINE_MS = 2000;
/** The list is compared once calls pause for this long, so that a run of them does not pay for it. */
const LIST_CHECK_DELAY_MS = 100;

/** The MCP server for one connection, or for one request where there are no sessions. */
export function createMcpServer(projects: Projects, config: Config, era: ProtocolEra): Server {
  const { hasSession } = projects;
  const isSelected = (name: ToolName) =>
    config.tools.includes(name) && (hasSession || name !== "activate_project");
  const offered = allowedTools(config.options).filter(isSelected);
  const listed = () => projects.latest.tools().filter(({ name }) => isSelected(name));
  const listedNames = () => listed().map(({ name }) => name);
  const server = new Server(
    { name: "serena-mcp-proxy", version },
    { capabilities: { tools: { listChanged: hasSession } }, instructions: instructions(listedNames()) },
  );
  const canRequestRoots = () =>
    era === "legacy" && config.followRoots && server.getClientCapabilities()?.roots;

  // Another project, or a change to Serena's settings, can allow other tools.
  let lastList: string | undefined;
  let listCheck: NodeJS.Timeout | undefined;
  const announceChangedList = () => {
    if (lastList === undefined || lastList === listedNames().join()) return;
    lastList = undefined;
    server.sendToolListChanged().catch(() => {});
  };

  server.setNotificationHandler("notifications/roots/list_changed", () => projects.rootsChanged());
  server.setRequestHandler("tools/list", async (_, context) => {
    if (canRequestRoots()) {
      const listRoots = () => requestRoots(context, LIST_ROOTS_DEADLINE_MS);
      // A client that does not tell its roots hears of that at its first call.
      await projects.use(listRoots, async () => {}).catch(() => {});
    }
    const tools = listed();
    lastList = tools.map(({ name }) => name).join();
    return { tools: tools.map((tool) => listEntry(tool, config.options.readOnly)) };
  });
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    try {
      if (!hasSession && [params.name, params.arguments?.tool_name].includes("activate_project")) {
        throw noSession();
      }
      checkOffered(params, offered, config);
      const attached = era === "modern" && config.followRoots ? attachedRoots(context) : [];
      if (!attached) return askForRoots();
      if (context.mcpReq.inputResponses) projects.rootsChanged();
      const options = { offered, signal: context.mcpReq.signal, onProgress: progressReporter(context) };
      const { text } = await projects.use(
        async () => (canRequestRoots() ? requestRoots(context, ROOTS_DEADLINE_MS) : attached),
        (client) => client.callUntyped(params.name, params.arguments, options),
      );
      return { content: [{ type: "text", text }] };
    } catch (error) {
      return { content: [{ type: "text", text: messageOf(error) }], isError: true };
    } finally {
      clearTimeout(listCheck);
      listCheck = setTimeout(announceChangedList, LIST_CHECK_DELAY_MS).unref();
    }
  });
  return server;
}

function noSession(): SerenaError {
  return new SerenaError(
    "denied",
    "activate_project is not offered: over HTTP, MCP 2026-07-28 has no session that could keep the choice. " +
      "Name the project in the client's roots, or with the proxy's --project.",
  );
}

function progressReporter({ mcpReq }: ServerContext) {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  // The protocol's number may only rise, while each phase of a call counts from zero.
  let progress = 0;
  return ({ message, done, total }: Progress) => {
    const params = {
      progressToken,
      progress: ++progress,
      message: total ? `${message} ${done}/${total}` : message,
    };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}
