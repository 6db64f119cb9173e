import { fileURLToPath, pathToFileURL } from "node:url";
import { ErrorCodes, ResponseError } from "vscode-jsonrpc/node";
import type * as lsp from "vscode-languageserver-protocol";
import { FileChangeType } from "vscode-languageserver-protocol";
import { SerenaError } from "../../support/errors.js";
import { textOf } from "../../support/try-read.js";
import type { Driver, Notify, Request } from "../line.js";
import type { ClassFiles } from "./class-files.js";

const FILE_EVENTS = "workspace/didChangeWatchedFiles";

/** jdtls reports a comment that starts with this as a task, with its text. */
const TASK = "TODO check ";

export const UNREAD = "jdtls has imported no project that holds this file.";

const IMPORT_FAILURE = /Could not (calculate build plan|read pom|run phased build|fetch model).{0,300}/;

const DECLARATION = /^(package|([a-z]+ +)*(class|@?interface|enum|record)) +\S/m;

const START = { line: 0, character: 0 };

type Listener = (diagnostics: lsp.Diagnostic[]) => void;

/**
 * Makes each of jdtls's answers hold for what it was last told. It answers while it still imports the project, takes
 * in file events on a thread of its own, and pushes diagnostics that carry no version.
 */
export class JdtlsDriver implements Driver {
  /** Settles when jdtls is ready, and the last request has had its notifications sent. */
  private turn: Promise<void>;
  /** The notifications that the next request sends first. */
  private readonly pending: [method: string, params: object][] = [];
  /** The document whose new text jdtls may not have parsed yet. */
  private unparsed: string | undefined;
  private markReady = () => {};
  /** The text of each open document. */
  private readonly texts = new Map<string, string>();
  private readonly listeners = new Map<string, Listener>();
  private serial = 0;
  /** What jdtls last said about a build that it could not import. */
  private importFailure = "";

  constructor(
    private readonly send: Notify,
    private readonly classFiles: ClassFiles,
    /** `folder` is a private one outside the project. */
    private readonly paths: { root: string; folder: string },
  ) {
    this.turn = new Promise((resolve) => {
      this.markReady = resolve;
    });
    // A workspace that was kept knows the files as they were when the last process ended.
    this.notify(FILE_EVENTS, {
      changes: [{ uri: pathToFileURL(paths.root).href, type: FileChangeType.Changed }],
    });
  }

  readonly notify: Notify = (method, params) => {
    this.pending.push([method, params]);
  };

  onNotification(method: string, params: unknown): void {
    if (method === "language/status" && (params as { type: string }).type === "ServiceReady")
      this.markReady();
    if (method === "window/logMessage")
      this.importFailure =
        IMPORT_FAILURE.exec((params as lsp.LogMessageParams).message)?.[0] ?? this.importFailure;
    if (method !== "textDocument/publishDiagnostics") return;
    const { uri, diagnostics } = params as lsp.PublishDiagnosticsParams;
    this.listeners.get(keyOf(uri))?.(diagnostics);
  }

  request(send: Request): Request {
    return async <Result>(method: string, params: object) => {
      const ready = this.turn.then(() => this.flush(send));
      this.turn = ready.catch(() => {});
      await ready;
      const { textDocument } = params as Partial<lsp.DocumentSymbolParams>;
      const uri = textDocument?.uri ?? "";
      if (method === "textDocument/diagnostic")
        return { kind: "full", items: await this.diagnostics(uri, send) } as Result;
      if (method === "textDocument/documentSymbol" && !this.classFiles.holds(uri)) {
        const symbols = await this.outline(uri, send);
        if (symbols) return symbols as Result;
        const cause = new ResponseError(ErrorCodes.InternalError, this.whyUnread());
        throw new SerenaError("serena_failed", cause.message, { cause });
      }
      // Unlike most requests, these do not wait until changed documents have been parsed.
      if (/\/(references|implementation|hover)$/.test(method)) await this.parsed(uri, send);
      const original = this.classFiles.originalOf(uri);
      const answer = await send(method, original ? { ...params, textDocument: { uri: original } } : params);
      return (method === "textDocument/definition" ? this.classFiles.onDisk(answer, send) : answer) as Result;
    };
  }

  /**
   * A document that is opened or changed cancels the parse of those before it, and jdtls never takes that up again.
   * Other files would go on seeing their old declarations. So each new text is parsed before anything else is sent.
   */
  private async flush(send: Request): Promise<void> {
    for (;;) {
      if (this.unparsed) await this.parsed(this.unparsed, send);
      this.unparsed = undefined;
      const [method, params] = this.pending.shift() ?? [];
      if (!method || !params) return;
      if (method === FILE_EVENTS) await this.sendEvents(params as lsp.DidChangeWatchedFilesParams);
      else this.sendDocument(method, params);
    }
  }

  /** `undefined` for a file that jdtls does not read. It gives no symbols for one, and never any diagnostics. */
  private async outline(uri: string, send: Request): Promise<unknown[] | undefined> {
    const symbols =
      (await send<unknown[] | null>("textDocument/documentSymbol", { textDocument: { uri } })) ?? [];
    if (symbols.length > 0) return symbols;
    return DECLARATION.test(this.texts.get(uri) ?? textOf(fileURLToPath(uri))) ? undefined : [];
  }

  private whyUnread(): string {
    return (
      `${UNREAD} ${this.importFailure || "It may be outside the build's source folders."}`.trim() +
      (this.importFailure && " Make the build work, such as with mvn compile, then run `serena-kit restart`.")
    );
  }

  private parsed(uri: string, send: Request): Promise<unknown> {
    const textDocument = { uri: this.classFiles.originalOf(uri) ?? uri };
    return send("textDocument/selectionRange", { textDocument, positions: [] });
  }

  /** Events are handled in order, and a deleted file's diagnostics are cleared. So one that never was marks the end. */
  private sendEvents({ changes }: lsp.DidChangeWatchedFilesParams): Promise<void> {
    const uri = pathToFileURL(`${this.paths.folder}/end-of-events-${++this.serial}`).href;
    for (const { uri, type } of changes) if (type === FileChangeType.Deleted) this.texts.delete(uri);
    return new Promise((resolve) => {
      this.listeners.set(keyOf(uri), () => {
        this.listeners.delete(keyOf(uri));
        resolve();
      });
      this.send(FILE_EVENTS, { changes: [...changes, { uri, type: FileChangeType.Deleted }] });
    });
  }

  private sendDocument(method: string, params: object): void {
    const { textDocument, contentChanges } = params as lsp.DidOpenTextDocumentParams &
      lsp.DidChangeTextDocumentParams;
    const { uri } = textDocument;
    if (this.classFiles.holds(uri)) return;
    if (method === "textDocument/didClose") {
      if (this.texts.delete(uri)) this.send(method, params);
      return;
    }
    const text = contentChanges?.[0]?.text ?? textDocument.text;
    if (text !== (this.texts.get(uri) ?? textOf(fileURLToPath(uri)))) this.unparsed = uri;
    this.show(uri, text);
  }

  /** jdtls closes a document itself when it hears that the file is deleted. */
  private show(uri: string, text: string, suffix = ""): void {
    const version = ++this.serial;
    if (this.texts.has(uri)) {
      const contentChanges = [{ text: text + suffix }];
      this.send("textDocument/didChange", { textDocument: { uri, version }, contentChanges });
    } else
      this.send("textDocument/didOpen", {
        textDocument: { uri, version, languageId: "java", text: text + suffix },
      });
    this.texts.set(uri, text);
  }

  /** A numbered task at the document's end tells its new diagnostics from those of an earlier state. */
  private async diagnostics(uri: string, send: Request): Promise<lsp.Diagnostic[]> {
    const text = this.texts.get(uri);
    if (text === undefined) return [];
    const mark = `${TASK}${++this.serial}`;
    const isMark = ({ message }: lsp.Diagnostic) => String(message).startsWith(TASK);
    this.show(uri, text, `\n// ${mark}\n`);
    const symbols = await this.outline(uri, send);
    if (!symbols) return [{ range: { start: START, end: START }, severity: 4, message: this.whyUnread() }];
    if (text.trim() === "") return [];
    const diagnostics = await new Promise<lsp.Diagnostic[]>((resolve) => {
      let unmarked = 0;
      const ask = () => this.send("java/validateDocument", { textDocument: { uri } });
      // A project can turn tasks off. At most one earlier check can still be running, so the second answer is new.
      this.listeners.set(keyOf(uri), (list) =>
        list.some(({ message }) => message === mark) || (!list.some(isMark) && ++unmarked > 1)
          ? resolve(list)
          : ask(),
      );
      ask();
    });
    this.listeners.delete(keyOf(uri));
    return diagnostics.filter((it) => !isMark(it));
  }
}

/** jdtls escapes other characters in a URI than Node does, and spells a drive in its own way. */
function keyOf(uri: string): string {
  const plain = uri.replace(/(%[0-9a-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll("%", ""), "hex").toString(),
  );
  return plain.replace(/^file:\/+(\w:)?/, (_, drive = "") => drive.toLowerCase());
}
