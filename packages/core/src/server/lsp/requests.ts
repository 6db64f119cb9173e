import path from "node:path";
import { fileURLToPath } from "node:url";
import { ErrorCodes, ResponseError } from "vscode-jsonrpc/node";
import type * as lsp from "vscode-languageserver-protocol";
import type { Request } from "../../languages/language.js";
import type { FileReport } from "../../languages/line.js";
import { kindName, numbered, type SymbolNode } from "../../languages/symbol-node.js";
import { tryConfine } from "../../support/confine.js";
import { SerenaError } from "../../support/errors.js";
import type { Location, TextEdit } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { type Analyzer, type Problem, SEVERITIES } from "../analyzer.js";
import type { FileView } from "../workspace/file-view.js";
import { valueWithholder } from "../workspace/withhold.js";
import type { Batch, LanguageServer } from "./language-server.js";
import { offsetAt, positionAt, spanOf } from "./positions.js";

/** Other callers get their turn between batches of this size. */
const BATCH = { requests: 256, documents: 16 };

type Locations = lsp.Location | (lsp.Location | lsp.LocationLink)[] | null;

/** Puts a snapshot's questions to a language server in LSP, and gives the answers as offsets. */
export class DirectAnalyzer implements Analyzer {
  readonly isDirect = true;
  private readonly withhold: (text: string) => string;
  private readonly paths = new Map<string, string>();

  constructor(
    protected readonly server: LanguageServer,
    private readonly view: FileView,
    private readonly run: <T>(batch: Batch<T>) => Promise<T>,
    private readonly signal: AbortSignal,
  ) {
    this.withhold = valueWithholder(view);
  }

  async definitions(places: readonly Location[]): Promise<Location[][]> {
    const answers = await this.atEach<Locations>("definition", places, {}, true);
    return answers.map((answer) => this.locations(answer));
  }

  async references(place: Location): Promise<Location[]> {
    const [answer] = await this.atEach<Locations>(
      "references",
      [place],
      { context: { includeDeclaration: true } },
      true,
    );
    return this.locations(answer);
  }

  async implementations(place: Location): Promise<Location[] | undefined> {
    try {
      return this.locations((await this.atEach<Locations>("implementation", [place]))[0]);
    } catch (error) {
      if (responseCode(error) === ErrorCodes.MethodNotFound) return undefined;
      // gopls fails on a name that can have no implementations.
      if (responseCode(error) === undefined) throw error;
      return [];
    }
  }

  async rename(place: Location, newName: string): Promise<TextEdit[]> {
    const [edit] = await this.atEach<lsp.WorkspaceEdit | null>("rename", [place], { newName }, true);
    return this.textEdits(edit);
  }

  async fileRenames(moves: ReadonlyMap<string, string>, open: readonly SourceText[]): Promise<TextEdit[]> {
    const ask: Batch<lsp.WorkspaceEdit | null>["ask"] = (request, uriOf) =>
      request("workspace/willRenameFiles", {
        files: [...moves].map(([from, to]) => ({ oldUri: uriOf(from), newUri: uriOf(to) })),
      });
    return this.textEdits(await this.run({ view: this.view, open, ask }));
  }

  async importFor({ source, raw }: Problem): Promise<string | undefined> {
    const diagnostic = raw as lsp.Diagnostic;
    const context = { diagnostics: [diagnostic], only: ["quickfix"] };
    const [actions] = await this.atEach<lsp.CodeAction[]>("codeAction", [{ source, start: 0, end: 0 }], {
      range: diagnostic.range,
      context,
    });
    const titles = (actions ?? [])
      .map(({ title }) => title)
      .filter((title) => /^(Add |Update )?import|^from /i.test(title));
    return titles.slice(0, 2).join(", or ") || undefined;
  }

  async hover(place: Location): Promise<string | undefined> {
    const [hover] = await this.atEach<lsp.Hover | null>("hover", [place]);
    return hover
      ? [hover.contents]
          .flat()
          .map((part) => (typeof part === "string" ? part : part.value))
          .map(this.withhold)
          .join("\n")
      : undefined;
  }

  async diagnostics(sources: readonly SourceText[], isProof = false): Promise<Problem[][]> {
    const reports = await this.reports(sources, isProof);
    this.server.hasChecked ||= reports.length > 0;
    return sources.map((source, i) => {
      const { diagnostics = [], unchecked } = reports[i] ?? {};
      if (unchecked) this.view.unchecked.set(source.path, unchecked);
      return diagnostics.map(
        (raw): Problem => ({
          source,
          ...spanOf(source, raw.range),
          raw,
          severity: SEVERITIES[(raw.severity ?? 1) - 1] ?? "error",
          // After a blank line, ty adds advice and the paths that it searched.
          message: this.withhold(
            (typeof raw.message === "string" ? raw.message : raw.message.value).split("\n\n")[0] ?? "",
          ),
          code: raw.code == null ? undefined : String(raw.code),
        }),
      );
    });
  }

  /** A compiler runs beside the server's queue, as it can take minutes. */
  private async reports(sources: readonly SourceText[], isProof: boolean): Promise<FileReport[]> {
    const { server, view, signal } = this;
    const compile = sources.length > 0 && server.launch?.compile;
    const tryRead = (file: string) => view.tryRead(file);
    if (compile)
      return compile(
        { state: view, paths: view.paths(), overlay: view.overlay, tryRead, isProof, signal },
        sources,
      );
    return this.each(
      sources,
      (source) => source,
      { mustOpen: !server.definition.checksClosedFiles },
      async (_, request, uri) => {
        const diagnostics = await pullDiagnostics(server, request, uri);
        return { diagnostics, unchecked: server.definition.whyIncomplete?.(diagnostics) };
      },
    );
  }

  symbols(sources: readonly SourceText[]): Promise<(SymbolNode[] | Error)[]> {
    const ask = (source: SourceText, request: Request, uri: string) =>
      request<lsp.DocumentSymbol[] | null>("textDocument/documentSymbol", { textDocument: { uri } }).then(
        (symbols) => this.nodes(source, symbols ?? []),
        (error) => (responseCode(error) === undefined ? Promise.reject(error) : (error as Error)),
      );
    const ofCopy = (copied: SourceText) =>
      this.run({
        view: this.view,
        open: [],
        isLocal: true,
        copied,
        ask: (request, uriOf) => ask(copied, request, uriOf(copied.path)),
      });
    if (this.server.definition.outlinesCopies)
      return Promise.all(sources.map((source) => ofCopy(this.server.language.outlined?.(source) ?? source)));
    const options = { mustOpen: sources.length === 1, isLocal: sources.length === 1 };
    return this.each(sources, (source) => source, options, ask);
  }

  /** With `mayFail`, an error counts as no answer: some servers give one where there is no name, such as in a string. */
  protected atEach<T>(
    method: string,
    places: readonly Location[],
    more = {},
    mayFail = false,
  ): Promise<(T | null)[]> {
    return this.each(
      places,
      ({ source }) => source,
      { mustOpen: method !== "definition" },
      ({ source, start }, request, uri) =>
        request<T>(`textDocument/${method}`, {
          textDocument: { uri },
          position: positionAt(source, start),
          ...more,
        }).catch((error) => (mayFail && responseCode(error) !== undefined ? null : Promise.reject(error))),
    );
  }

  private async each<Item, T>(
    items: readonly Item[],
    sourceOf: (item: Item) => SourceText,
    { mustOpen = false, isLocal = false },
    ask: (item: Item, request: Request, uri: string) => Promise<T>,
  ): Promise<T[]> {
    const { view } = this;
    const results: T[] = [];
    while (results.length < items.length) {
      const open = new Set<SourceText>();
      const batch: Item[] = [];
      for (const item of items.slice(results.length, results.length + BATCH.requests)) {
        const source = sourceOf(item);
        if (mustOpen || !this.server.definition.readsClosedFiles || !view.owns(source.path)) {
          if (!open.has(source) && open.size === BATCH.documents) break;
          open.add(source);
        }
        batch.push(item);
      }
      const answers = await this.run({
        view,
        open: [...open],
        isLocal,
        ask: (request, uriOf) =>
          Promise.all(batch.map((item) => ask(item, request, uriOf(sourceOf(item).path)))),
      });
      results.push(...answers);
    }
    return results;
  }

  private nodes(source: SourceText, symbols: readonly lsp.DocumentSymbol[]): SymbolNode[] {
    const nodes = symbols.map(({ name, kind, range, selectionRange, children }) => {
      const node: SymbolNode = {
        name,
        kind: kindName(kind),
        startLine: range.start.line + 1,
        endLine: range.end.line + 1,
        children: this.nodes(source, children ?? []),
        range: { ...spanOf(source, range), nameAt: offsetAt(source, selectionRange.start) },
      };
      this.server.language.adjustSymbol?.(node);
      return node;
    });
    return numbered(nodes);
  }

  private textEdits(edit: lsp.WorkspaceEdit | null | undefined): TextEdit[] {
    const byUri = edit?.documentChanges
      ? edit.documentChanges.flatMap((it) =>
          "edits" in it ? [[it.textDocument.uri, it.edits as lsp.TextEdit[]] as const] : [],
        )
      : Object.entries(edit?.changes ?? {});
    return byUri.flatMap(([uri, edits]) => {
      // tsserver can hold on to a file for a while after it has gone.
      if (this.isHelper(uri) || !this.view.exists(this.pathOf(uri))) return [];
      const source = this.view.read(this.pathOf(uri));
      return edits.map(({ range, newText }) => ({ source, ...spanOf(source, range), text: newText }));
    });
  }

  protected locations(answer: Locations | undefined): Location[] {
    return [answer ?? []].flat().flatMap((it) => {
      const [uri, range] = "targetUri" in it ? [it.targetUri, it.targetSelectionRange] : [it.uri, it.range];
      const source = uri.startsWith("file:") && !this.isHelper(uri) && this.view.tryRead(this.pathOf(uri));
      return source ? { source, ...spanOf(source, range) } : [];
    });
  }

  private isHelper(uri: string): boolean {
    return this.server.definition.helperFiles?.test(this.pathOf(uri)) ?? false;
  }

  private pathOf(uri: string): string {
    const named =
      this.paths.get(uri) ??
      tryConfine(this.view.files.root, fileURLToPath(uri)) ??
      path.normalize(fileURLToPath(uri));
    this.paths.set(uri, named);
    return named;
  }
}

export async function pullDiagnostics(
  server: LanguageServer,
  request: Request,
  uri: string,
): Promise<lsp.Diagnostic[]> {
  if (server.definition.diagnostics) return server.definition.diagnostics(request, uri);
  const report = await request<lsp.FullDocumentDiagnosticReport>("textDocument/diagnostic", {
    textDocument: { uri },
  });
  return report.items ?? [];
}

/** The code of an error that the server answered with. A lost connection has none. */
function responseCode(error: unknown): number | undefined {
  return SerenaError.is(error, "serena_failed") && error.cause instanceof ResponseError
    ? error.cause.code
    : undefined;
}
