import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Call } from "../pi/model.ts";

/** An MCP server as Codex shows it to the model. */
export interface Namespace {
  name: string;
  description: string;
  tools: { name: string }[];
}

interface Request {
  input: { type: string; output?: string | { text?: string }[] }[];
  tools: Namespace[];
}

/** A model on loopback that speaks OpenAI's Responses API, and makes one of these calls in each answer. */
export async function startResponsesModel(namespace: string, calls: Call[]) {
  const seen: { results: string[]; server?: Namespace | undefined } = { results: [] };
  const server = createServer(async (request, response) => {
    const { input, tools } = (await json(request)) as Request;
    seen.server = tools.find(({ name }) => name === namespace);
    seen.results = input
      .filter(({ type }) => type === "function_call_output")
      .map(({ output = "" }) =>
        typeof output === "string" ? output : output.map(({ text }) => text).join("\n"),
      );
    const id = `step_${seen.results.length}`;
    const [name, args] = calls[seen.results.length] ?? [];
    const item = name
      ? { type: "function_call", call_id: id, namespace, name, arguments: JSON.stringify(args) }
      : { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
    const events = [
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    seen,
    close: () => server.close().closeAllConnections(),
  };
}
