import type { Writable } from "node:stream";
import { AbstractMessageWriter, type Message, type MessageWriter } from "vscode-jsonrpc/node";

/**
 * Writes all messages of one batch with one system call. The library's own writer takes two calls and a turn of the
 * event loop for each, which costs more than a native server needs for the answer.
 */
export class BatchingWriter extends AbstractMessageWriter implements MessageWriter {
  constructor(private readonly stream: Writable) {
    super();
    stream.on("error", (error) => this.fireError(error)).on("close", () => this.fireClose());
  }

  write(message: Message): Promise<void> {
    const { stream } = this;
    if (stream.writableCorked === 0) {
      stream.cork();
      queueMicrotask(() => stream.uncork());
    }
    const body = JSON.stringify(message);
    const frame = `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
    return new Promise((resolve, reject) =>
      stream.write(frame, (error) => (error ? reject(error) : resolve())),
    );
  }

  end(): void {
    this.stream.end();
  }
}
