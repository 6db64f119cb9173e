import path from "node:path";
import { fileURLToPath } from "node:url";
import type * as lsp from "vscode-languageserver-protocol";
import { digest } from "../../support/hash.js";
import type { ProjectFacts } from "../language.js";
import type { Driver, Notify, Request } from "../line.js";
import { HEADER, includedBy } from "./includes.js";

/** A document as core has it. */
interface Wanted {
  languageId: string;
  text: string;
  /** A digest of its text, if that differs from the disk's. */
  draft: string | undefined;
}

/** A document as clangd has it. */
interface Shown {
  text: string;
  version: number;
  /** It differs from the disk. */
  isDraft: boolean;
  /** The state of the headers that it was parsed with, if that is known. */
  headers: string | undefined;
  diagnostics: Promise<lsp.Diagnostic[]>;
  /** Present until the diagnostics have come. */
  publish: ((diagnostics: lsp.Diagnostic[]) => void) | undefined;
}

/**
 * Keeps clangd's answers current. It parses a file's includes once, and answers from that parse even after a header
 * has changed, so such a file is closed and opened again. It only pushes diagnostics, which are matched by version.
 * A parse takes seconds, so a document is shown only when a request needs it.
 */
export class ClangdDriver implements Driver {
  private readonly wanted = new Map<string, Wanted>();
  private readonly shown = new Map<string, Shown>();
  /** The base names that some file includes. */
  private readonly included = new Set<string>();
  private changesOnDisk = 0;
  private version = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly project: ProjectFacts,
    private readonly send: Notify,
  ) {
    for (const file of project.files)
      if (HEADER.test(file) || /\.(c|cc|cpp|cxx|cu|mm?)$/.test(file))
        this.noteIncludes(project.tryRead(file)?.text);
  }

  readonly notify: Notify = (method, params) => {
    if (method === "workspace/didChangeWatchedFiles") {
      const uris = (params as lsp.DidChangeWatchedFilesParams).changes.map(({ uri }) => uri);
      for (const uri of uris) this.noteIncludes(this.onDisk(uri));
      if (uris.some((uri) => this.isIncluded(uri))) this.changesOnDisk++;
      return;
    }
    const { textDocument, contentChanges } = params as lsp.DidOpenTextDocumentParams &
      lsp.DidChangeTextDocumentParams;
    const { uri, languageId = this.wanted.get(uri)?.languageId ?? "cpp" } = textDocument;
    if (method === "textDocument/didClose") {
      this.wanted.delete(uri);
      return this.close(uri);
    }
    const text = contentChanges?.[0]?.text ?? textDocument.text;
    const draft = text === this.onDisk(uri) ? undefined : digest(text);
    if (draft) this.noteIncludes(text);
    this.wanted.set(uri, { languageId, text, draft });
  };

  onNotification(method: string, params: unknown): void {
    if (method !== "textDocument/publishDiagnostics") return;
    const { version, diagnostics } = params as lsp.PublishDiagnosticsParams;
    // clangd spells a URI in its own way. No two documents have the same version.
    for (const shown of this.shown.values()) if (shown.version === version) this.settle(shown, diagnostics);
  }

  request(send: Request): Request {
    return async <Result>(method: string, params: object) => {
      const uri = (params as Partial<lsp.DocumentSymbolParams>).textDocument?.uri ?? "";
      const ready = this.turn.then(() => this.show(uri, method === "textDocument/documentSymbol"));
      this.turn = ready.catch(() => {});
      await ready;
      const shown = this.shown.get(uri);
      if (method !== "textDocument/diagnostic" || !shown) return send<Result>(method, params);
      return { kind: "full", items: await shown.diagnostics } as Result;
    };
  }

  private async show(uri: string, isOutline: boolean): Promise<void> {
    const drafts = this.showDrafts();
    const [wanted, shown] = [this.wanted.get(uri), this.shown.get(uri)];
    const headers = [this.changesOnDisk, ...drafts.filter(([other]) => other !== uri).sort()].join();
    const isCurrent = shown?.headers === headers;
    if (!wanted || (shown?.text === wanted.text && (isCurrent || isOutline))) return;
    const directivesOf = (text: string) => text.match(/^\s*#.*|.*\\\r?\n.*/gm)?.join();
    if (shown && isCurrent && directivesOf(shown.text) === directivesOf(wanted.text))
      return this.change(uri, wanted, headers);
    // While it is closed, a parse on another thread would read the disk in its place.
    if (shown?.isDraft) await Promise.all([...this.shown.values()].map((it) => it.headers && it.diagnostics));
    if (shown) this.send("textDocument/didClose", { textDocument: { uri } });
    this.open(uri, wanted, headers);
  }

  /** Gives clangd the text of each included file that differs from the disk, and gives their digests. */
  private showDrafts(): string[][] {
    const drafts: string[][] = [];
    for (const [uri, wanted] of this.wanted) {
      const shown = this.shown.get(uri);
      if (!(wanted.draft || shown?.isDraft) || !this.isIncluded(uri)) continue;
      if (wanted.draft) drafts.push([uri, wanted.draft]);
      if (shown?.text === wanted.text) shown.isDraft = !!wanted.draft;
      else if (!wanted.draft) this.close(uri);
      else {
        this.distrustParses();
        if (shown) this.change(uri, wanted, undefined);
        else this.open(uri, wanted, undefined);
      }
    }
    return drafts;
  }

  private open(uri: string, wanted: Wanted, headers: string | undefined): void {
    const { languageId, text } = wanted;
    this.send("textDocument/didOpen", {
      textDocument: { uri, languageId, text, version: this.expect(uri, wanted, headers) },
    });
  }

  private change(uri: string, wanted: Wanted, headers: string | undefined): void {
    const textDocument = { uri, version: this.expect(uri, wanted, headers) };
    this.send("textDocument/didChange", {
      textDocument,
      contentChanges: [{ text: wanted.text }],
      wantDiagnostics: !!headers,
    });
  }

  private close(uri: string): void {
    const shown = this.shown.get(uri);
    if (!shown) return;
    if (shown.isDraft) this.distrustParses();
    this.settle(shown, []);
    this.shown.delete(uri);
    this.send("textDocument/didClose", { textDocument: { uri } });
  }

  private expect(uri: string, { text, draft }: Wanted, headers: string | undefined): number {
    const last = this.shown.get(uri);
    if (last) this.settle(last, []);
    let publish: Shown["publish"];
    const diagnostics = new Promise<lsp.Diagnostic[]>((resolve) => {
      publish = resolve;
    });
    this.shown.set(uri, { text, version: ++this.version, isDraft: !!draft, headers, diagnostics, publish });
    return this.version;
  }

  private settle(shown: Shown, diagnostics: lsp.Diagnostic[]): void {
    shown.publish?.(diagnostics);
    shown.publish = undefined;
  }

  /** A parse that is still running may read a header before its change or after. */
  private distrustParses(): void {
    for (const shown of this.shown.values()) if (shown.publish) shown.headers = undefined;
  }

  private isIncluded(uri: string): boolean {
    return HEADER.test(uri) || this.included.has(path.basename(fileURLToPath(uri)));
  }

  private noteIncludes(text = ""): void {
    for (const name of includedBy(text)) this.included.add(name);
  }

  private onDisk(uri: string): string | undefined {
    const file = fileURLToPath(uri);
    const relative = path.relative(this.project.root, file);
    return this.project.tryRead(relative.startsWith("..") ? file : relative.replaceAll(path.sep, "/"))?.text;
  }
}
