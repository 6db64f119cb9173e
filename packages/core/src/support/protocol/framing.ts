import type { Readable, Writable } from "node:stream";

/** Above any result that a tool returns, and below the longest string that V8 can hold. */
const MAX_FRAME_CHARS = 400 * 1024 * 1024;

/** Messages are JSON, one a line. */
export function send(stream: Writable, message: object): void {
  if (stream.writable) stream.write(`${JSON.stringify(message)}\n`);
}

export function receive<Message>(stream: Readable, handle: (message: Message) => void): void {
  onLines(stream, (line) => handle(JSON.parse(line)));
}

/** A line that `handle` cannot take ends the stream. `readline` would also split at U+2028, which JSON allows. */
export function onLines(stream: Readable, handle: (line: string) => void): void {
  let partial = "";
  stream.setEncoding("utf8");
  stream.on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    try {
      if (partial.length > MAX_FRAME_CHARS) throw new RangeError("The frame is too long.");
      for (const line of lines) handle(line);
    } catch {
      stream.destroy();
    }
  });
}
