import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { SerenaError } from "@serena/core";
import { messageOf } from "@serena/core/adapter";
import * as z from "zod";

// The SDK's schema rejects the whole list for one root that is not a file, such as a remote workspace.
const rootsResult = z.object({ roots: z.array(z.object({ uri: z.string() })) });

/** Before 2026-07-28. It asks as part of a request, since over HTTP a client need have no other stream open. */
export async function requestRoots({ mcpReq }: ServerContext, timeout: number): Promise<string[]> {
  try {
    const { roots } = await mcpReq.send({ method: "roots/list" }, rootsResult, { timeout });
    return roots.map(({ uri }) => uri);
  } catch (cause) {
    if (cause instanceof ProtocolError && cause.code === ProtocolErrorCode.MethodNotFound) return [];
    throw noRoots(cause);
  }
}

/** From 2026-07-28 on, a server sends no requests. It answers a call with this, and the client calls again. */
export function askForRoots() {
  return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
}

/** The roots that came with such a call, or `undefined` if the client has some and must be asked. */
export function attachedRoots({ mcpReq }: ServerContext): string[] | undefined {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  if (!(envelope[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined)?.roots) return [];
  if (!mcpReq.inputResponses) return undefined;
  const { data } = rootsResult.safeParse(mcpReq.inputResponses.roots);
  if (!data) throw noRoots("its answer holds no list of them");
  return data.roots.map(({ uri }) => uri);
}

function noRoots(cause: unknown): SerenaError {
  return new SerenaError(
    "no_project",
    `The client did not tell its roots (${messageOf(cause)}). Start the proxy with --project or --project-from-cwd.`,
    { cause },
  );
}
