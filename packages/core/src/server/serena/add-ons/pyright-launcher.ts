import type { AddOnTools } from "./add-on.js";

interface Message {
  id?: number | string;
  method?: string;
  params?: { textDocument?: { uri: string }; capabilities?: { textDocument?: object } };
  result?: { kind?: string; items?: object[] } | null;
}

/**
 * Runs the pyright that the first argument names. It has no plugins, so its talk with Serena is amended on the way:
 *
 * - It checks a file only when asked to. Otherwise opening one for its symbols sets off a type check of seconds.
 * - A file in the log is opened, edited and closed, which has it read again and its importers checked again. pyright
 *   ignores Serena's own notice if it has already seen the new text, or if its `include` leaves the file out.
 * - An empty list of diagnostics gets one entry, as Serena (1.7, 2.1) would wait 2.5 s for a better list.
 */
export function pyrightLauncher({ completeMessage, takeChanges }: AddOnTools): void {
  const { fileURLToPath, pathToFileURL } = process.getBuiltinModule("node:url");
  const { createRequire } = process.getBuiltinModule("node:module");
  const [node = "", , pyright = ""] = process.argv;
  const toPyright = (message: object) => process.emit("message", { jsonrpc: "2.0", ...message }, undefined);

  const open = new Set<string>();
  const changed = new Set<string>();

  const refresh = (uri: string) => {
    const textDocument = { uri, languageId: "python", version: 0, text: "" };
    toPyright({ method: "textDocument/didOpen", params: { textDocument } });
    const edit = { textDocument: { uri, version: 1 }, contentChanges: [{ text: "" }] };
    toPyright({ method: "textDocument/didChange", params: edit });
    toPyright({ method: "textDocument/didClose", params: { textDocument } });
  };

  const fromSerena = (message: Message) => {
    const { capabilities, textDocument } = message.params ?? {};
    const file = textDocument?.uri.startsWith("file:") ? fileURLToPath(textDocument.uri) : "";
    if (message.method === "initialize")
      Object.assign(capabilities?.textDocument ?? {}, { diagnostic: { dynamicRegistration: true } });
    if (message.method === "textDocument/didClose") open.delete(file);
    // Every question begins with this.
    if (message.method === "textDocument/didOpen") {
      for (const other of takeChanges()) if (/\.pyi?$/.test(other)) changed.add(other);
      for (const other of changed)
        if (!open.has(other) && changed.delete(other)) refresh(pathToFileURL(other).href);
      open.add(file);
    }
    toPyright(message);
  };

  process.send = (message: Message, ...rest: unknown[]) => {
    const onWritten = rest.find((argument) => typeof argument === "function") as (() => void) | undefined;
    // Serena knows no such request, and pyright would end on the error.
    if (message.method === "workspace/diagnostic/refresh") {
      setImmediate(() => toPyright({ id: message.id, result: null }));
      onWritten?.();
      return true;
    }
    if (message.result?.kind === "full" && message.result.items?.length === 0) {
      const start = { line: 0, character: 0 };
      message.result.items = [{ message: completeMessage, severity: 4, range: { start, end: start } }];
    }
    const body = JSON.stringify(message);
    return process.stdout.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, onWritten);
  };

  // With this flag pyright exchanges objects through `process`, and leaves the standard streams to us.
  process.argv = [node, pyright, "--node-ipc"];
  console.log = console.info = console.error;
  createRequire(pyright)(pyright);

  const readMessages = async () => {
    let unread = Buffer.alloc(0);
    for await (const chunk of process.stdin) {
      unread = Buffer.concat([unread, chunk]);
      for (let gap = unread.indexOf("\r\n\r\n"); gap >= 0; gap = unread.indexOf("\r\n\r\n")) {
        const end = gap + 4 + Number(/Content-Length: *(\d+)/i.exec(unread.toString("latin1", 0, gap))?.[1]);
        if (end > unread.length) break;
        fromSerena(JSON.parse(unread.toString("utf8", gap + 4, end)));
        unread = unread.subarray(end);
      }
    }
    process.exit();
  };
  void readMessages();
}
