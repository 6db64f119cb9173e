import type { IncomingMessage } from "node:http";
import { toWebRequest } from "@modelcontextprotocol/node";
import { isLegacyRequest, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Refusal } from "./guard.js";

const MAX_BODY_BYTES = 4 * 1024 * 1024;

/** A request's body, and whether it is of a protocol version before 2026-07-28, which only the body tells. */
export async function readMessage(
  incoming: IncomingMessage,
): Promise<{ body: unknown; isLegacy: boolean } | { refusal: Refusal }> {
  try {
    const request = await toWebRequest(incoming, undefined, { maxRequestBodySize: MAX_BODY_BYTES });
    const body: unknown = request.method === "POST" ? await request.json() : undefined;
    return { body, isLegacy: await isLegacyRequest(request, body) };
  } catch (error) {
    if (error instanceof SyntaxError)
      return { refusal: [400, "The body is not JSON.", ProtocolErrorCode.ParseError] };
    if ((error as { status?: number }).status === 413) return { refusal: [413, "The body is over 4 MB."] };
    throw error;
  }
}
