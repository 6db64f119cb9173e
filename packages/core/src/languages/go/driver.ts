import type * as lsp from "vscode-languageserver-protocol";
import type { Driver, Notify, Request } from "../line.js";

const LEFT_OUT = "//go:build never\n\npackage gone\n";

const START = { line: 0, character: 0 };

/**
 * Core shows a file that is moved away, or not yet written, as an empty one. In Go that is a syntax error which spoils
 * the whole package and its importers. So gopls is shown a file that is never built.
 */
export class GoplsDriver implements Driver {
  private readonly empty = new Set<string>();

  constructor(private readonly send: Notify) {}

  readonly notify: Notify = (method, params) => {
    const { textDocument, contentChanges } = params as Partial<
      lsp.DidOpenTextDocumentParams & lsp.DidChangeTextDocumentParams
    >;
    if (textDocument) this.empty.delete(textDocument.uri);
    if (!textDocument || (contentChanges?.[0]?.text ?? textDocument.text) !== "")
      return this.send(method, params);
    this.empty.add(textDocument.uri);
    this.send(
      method,
      contentChanges
        ? { textDocument, contentChanges: [{ text: LEFT_OUT }] }
        : { textDocument: { ...textDocument, text: LEFT_OUT } },
    );
  };

  onNotification(): void {}

  /** Only a file that exists is asked about, so this one is really empty. */
  request(send: Request): Request {
    return async <Result>(method: string, params: object) => {
      const uri = (params as Partial<lsp.DocumentDiagnosticParams>).textDocument?.uri ?? "";
      if (method !== "textDocument/diagnostic" || !this.empty.has(uri)) return send<Result>(method, params);
      const items = [{ range: { start: START, end: START }, message: "expected 'package', found 'EOF'" }];
      return { kind: "full", items } as Result;
    };
  }
}
