import { existsSync } from "node:fs";
import path from "node:path";
import { ancestors, foldersAbove } from "../../support/paths.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { ProjectFacts } from "../language.js";
import type { ModuleKeys } from "../module-keys.js";

type Read = (file: string) => SourceText | undefined;

/** The manifest of the package that a file is in. */
export function manifestOf(file: string, read: Read): SourceText | undefined {
  for (const folder of foldersAbove(file)) {
    const manifest = read(path.posix.join(folder, "Cargo.toml"));
    if (manifest) return manifest;
  }
  return undefined;
}

/** The value of a key in one table of a manifest, if it is a string. */
export function settingIn({ text }: SourceText, table: string, key: string): string | undefined {
  const body = new RegExp(`^\\[${table}\\]([^]*?)(?=^\\[|(?![^]))`, "m").exec(text)?.[1] ?? "";
  return new RegExp(`^\\s*${key}\\s*=\\s*["']([^"']+)`, "m").exec(body)?.[1];
}

/** A file depends on all of its package, and on each package whose name its manifest holds. */
export function modules({ tryRead }: ProjectFacts): ModuleKeys {
  const manifests = new Map<string, SourceText | undefined>();
  const read: Read = (file) => {
    if (!manifests.has(file)) manifests.set(file, tryRead(file));
    return manifests.get(file);
  };
  const provides = (source: SourceText) => {
    const manifest = manifestOf(source.path, read);
    return [(manifest && settingIn(manifest, "package", "name")) ?? "no package"];
  };
  return {
    provides,
    requires: (source) => [
      ...provides(source),
      ...(manifestOf(source.path, read)?.text.match(/[\w-]+/g) ?? []),
    ],
    // A macro can put a name together.
    takesAll: () => true,
  };
}

/** The standard library, and the crates that cargo has unpacked or vendored. Each is known by what lies beside it. */
export function isInstalled(file: string): boolean {
  const marks = [".cargo-ok", ".cargo-checksum.json", "core/src/primitive_docs.rs"];
  return ancestors(path.dirname(file)).some((folder) =>
    marks.some((mark) => existsSync(path.join(folder, mark))),
  );
}
