import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { SerenaError, toSerenaError } from "../../support/errors.js";
import { realPath } from "../../support/paths.js";
import { ownedName, stateFolder } from "../../support/state.js";
import { cut, OUTPUT_LIMIT } from "./limit.js";

/** One client keeps its newest spill files, up to this many and this size. */
const KEPT = { files: 50, bytes: 256 * 1024 * 1024 };

/** Cuts long results, and keeps each whole in a private file until the client closes. */
export class Spill {
  private readonly name = ownedName();
  private readonly files = new Map<string, number>();
  private serial = 0;

  constructor(private readonly home: string) {}

  async limit(text: string, maxBytes = OUTPUT_LIMIT.bytes): Promise<{ text: string; spillPath?: string }> {
    const bytes = Math.min(maxBytes, OUTPUT_LIMIT.bytes);
    const size = Buffer.byteLength(text);
    if (size <= bytes && text.split("\n").length <= OUTPUT_LIMIT.lines) return { text };

    // The call has run, so it must not fail now.
    const saved = await this.save(text, size).catch(toSerenaError);
    const spillPath = typeof saved === "string" ? saved : undefined;
    const whole = `${text.split("\n").length} lines, ${Math.ceil(size / 1024)} KB`;
    const notice = SerenaError.is(saved)
      ? `\n[Cut. Narrow the request. The whole result (${whole}) could not be kept: ${saved.message}]`
      : `\n[Cut. Narrow the request, or read the whole result (${whole}) in ${spillPath}]`;
    // The notice counts against the standard limit, but does not crowd out a lower one that was asked for.
    const room = Math.min(bytes, OUTPUT_LIMIT.bytes - Buffer.byteLength(notice));
    return {
      text: cut(text, { bytes: room, lines: OUTPUT_LIMIT.lines - 1 }) + notice,
      ...(spillPath && { spillPath }),
    };
  }

  owns(file: string): boolean {
    return this.files.has(file);
  }

  async close(): Promise<void> {
    this.files.clear();
    await rm(path.join(this.home, "spill", this.name), { recursive: true, force: true });
  }

  private async save(text: string, size: number): Promise<string> {
    const file = path.join(realPath(stateFolder(this.home, "spill", this.name)), `${++this.serial}.txt`);
    await writeFile(file, text, { mode: 0o600 }).catch(async (error) => {
      await rm(file, { force: true });
      throw error;
    });
    let total = [...this.files.values()].reduce((sum, bytes) => sum + bytes, size);
    for (const [old, bytes] of this.files) {
      if (this.files.size < KEPT.files && total <= KEPT.bytes) break;
      this.files.delete(old);
      total -= bytes;
      await rm(old, { force: true });
    }
    this.files.set(file, size);
    return file;
  }
}
