import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type * as lsp from "vscode-languageserver-protocol";
import type { Request } from "../line.js";

const FOLDER = "class-files";

/** Whether a file is one that `ClassFiles` wrote. */
export function isInstalled(file: string): boolean {
  return new RegExp(`[\\\\/]builds[\\\\/][^\\\\/]+[\\\\/]${FOLDER}[\\\\/]`).test(file);
}

/**
 * jdtls points into a jar or the JDK with a `jdt:` URI. Such a class is written to a file, from its attached source or
 * else decompiled, so that it can be read like any other dependency.
 */
export class ClassFiles {
  private readonly folder: string;
  private readonly originals = new Map<string, string>();
  private readonly written = new Map<string, string>();

  constructor(cache: string) {
    this.folder = path.join(cache, FOLDER);
  }

  holds(uri: string): boolean {
    return uri.startsWith(`${pathToFileURL(this.folder).href}/`);
  }

  originalOf(uri: string): string | undefined {
    return this.originals.get(uri);
  }

  /** The same locations, with files in the place of classes. */
  async onDisk(answer: unknown, request: Request): Promise<lsp.Location[]> {
    const locations = [answer ?? []].flat() as lsp.Location[];
    return Promise.all(
      locations.map(async (it) =>
        it.uri.startsWith("jdt:") ? { ...it, uri: await this.write(it.uri, request) } : it,
      ),
    );
  }

  /** The URI is `jdt://contents/JAR/PACKAGE/CLASS.class?HANDLE`. */
  private async write(uri: string, request: Request): Promise<string> {
    const name = new URL(uri).pathname;
    const known = this.written.get(name);
    if (known) return known;
    const text = await request<string | null>("java/classFileContents", { uri });
    const parts = name
      .split("/")
      .map((part) => decodeURIComponent(part).replace(/^\.|[^\p{L}\p{N}$.-]/gu, "_"));
    const file = `${path.join(this.folder, ...parts).replace(/\.(class|java)$/, "")}.java`;
    const fileUri = pathToFileURL(file).href;
    if (!this.written.has(name)) {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text ?? "");
    }
    this.written.set(name, fileUri);
    this.originals.set(fileUri, uri);
    return fileUri;
  }
}
