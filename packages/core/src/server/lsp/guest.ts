import { fileURLToPath } from "node:url";
import { ErrorCodes, type MessageConnection, ResponseError } from "vscode-jsonrpc/node";
import type { InitializeParams } from "vscode-languageserver-protocol";
import type { Request } from "../../languages/language.js";
import { tryConfine } from "../../support/confine.js";

import { OWN_CALLER } from "../../support/protocol/messages.js";
import { FileView } from "../workspace/file-view.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import type { LanguageServer } from "./language-server.js";
import { pullDiagnostics } from "./requests.js";

/**
 * Answers Serena's requests from the server that core runs. Serena's notifications are dropped, so that its
 * `didOpen` and `didClose` never undo core's text: the document that a request names is opened for it.
 */
export function serveGuest(guest: MessageConnection, server: LanguageServer, files: ProjectFiles): void {
  const call = { caller: OWN_CALLER, signal: new AbortController().signal, progress: () => {} };
  const answer = async (method: string, params: object | undefined) => {
    if (method === "initialize") return server.initialize(params as InitializeParams);
    if (method === "shutdown") return null;
    const { textDocument } = (params ?? {}) as { textDocument?: { uri: string } };
    const named = textDocument && fileURLToPath(textDocument.uri);
    const view = new FileView(files);
    const open = named ? [view.read(tryConfine(files.root, named) ?? named)] : [];
    if (textDocument && method === "textDocument/diagnostic") {
      const ask = (request: Request) => pullDiagnostics(server, request, textDocument.uri);
      return { kind: "full", items: await server.run({ view, open, ask }, call) };
    }
    return server.run({ view, open, ask: (request) => request(method, params ?? {}) }, call);
  };
  server.guest = guest;
  guest.onRequest((method, params) =>
    answer(method, params).catch((error: Error) => {
      if (error.cause instanceof ResponseError) throw error.cause;
      const lastWords = typeof error.cause === "string" ? error.cause : "";
      throw new ResponseError(ErrorCodes.InternalError, `${error.message}. ${lastWords}`.trim());
    }),
  );
}
