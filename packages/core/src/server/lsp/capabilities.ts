import type { ClientCapabilities, InitializeParams } from "vscode-languageserver-protocol";
import type { ServerDefinition } from "../../languages/language.js";

/** Serena's `initialize`, with the capabilities that core needs. */
export function withOurCapabilities(
  params: InitializeParams,
  definition: ServerDefinition,
): InitializeParams {
  const theirs = params.capabilities;
  const capabilities: ClientCapabilities = {
    ...theirs,
    general: { ...theirs.general, positionEncodings: ["utf-16"] },
    workspace: {
      ...theirs.workspace,
      configuration: true,
      fileOperations: { willRename: true },
      workspaceEdit: { documentChanges: true },
      didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
    },
    textDocument: {
      ...theirs.textDocument,
      documentSymbol: { ...theirs.textDocument?.documentSymbol, hierarchicalDocumentSymbolSupport: true },
      definition: { linkSupport: true },
      implementation: { linkSupport: true },
      codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
      hover: { contentFormat: ["markdown", "plaintext"] },
      // Diagnostics are pulled. A server that may push them checks every file that is opened, wanted or not.
      diagnostic: { dynamicRegistration: true },
      publishDiagnostics: undefined,
      ...definition.capabilities,
    },
  };
  const initializationOptions = { ...params.initializationOptions, ...definition.initializationOptions };
  return { ...params, capabilities, initializationOptions, processId: process.pid };
}
