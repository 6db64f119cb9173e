import * as fs from "node:fs";
import path from "node:path";
import { digest } from "../../support/hash.js";
import { ancestors, foldersAbove, isInside } from "../../support/paths.js";
import { namesIn } from "../../support/try-read.js";
import type { Compilation } from "../line.js";

/** Cargo looks for these in every folder above a package. */
const INHERITED = [".cargo", "rust-toolchain", "rust-toolchain.toml"];

const COPIED = /\.rs$|(^|\/)Cargo\.toml$/;

/** The path in the mirror that stands for an absolute one. */
export function mirrored(mirror: string, file: string): string {
  return path.join(mirror, file.replace(":", ""));
}

/**
 * Makes `mirror` show the project with its unwritten changes, as rustc reads only the disk. Rust files and manifests
 * are copies, which get a new time when their text changes. All else is a link to the real thing.
 */
export function updateMirror(mirror: string, root: string, { paths, overlay, tryRead }: Compilation): void {
  const copies = new Map<string, Buffer | undefined>();
  for (const file of [...paths.filter((it) => COPIED.test(it)), ...overlay.keys()])
    copies.set(path.join(root, file), tryRead(file)?.bytes);
  const manifests = [...copies].filter(([file]) => path.basename(file) === "Cargo.toml");
  const outside = manifests
    .flatMap(([file, bytes]) => pathsIn(file, String(bytes)))
    .filter((it) => !isInside(root, it));
  const folders = new Set([
    ...ancestors(root),
    ...[...copies.keys()].flatMap((it) =>
      foldersAbove(path.relative(root, it)).map((up) => path.join(root, up)),
    ),
  ]);
  for (const folder of [...folders].sort()) {
    const inherits = (name: string) =>
      INHERITED.includes(name) || outside.some((it) => isInside(path.join(folder, name), it));
    const isWhole = isInside(root, folder) || fs.existsSync(path.join(folder, "Cargo.toml"));
    const links = namesIn(folder)
      .filter((name) => isWhole || inherits(name))
      .map((name) => path.join(folder, name))
      .filter((it) => !folders.has(it) && !copies.has(it));
    const isKept = (it: string) => folders.has(it) || !!copies.get(it) || path.basename(it) === "Cargo.lock";
    updateFolder(mirrored(mirror, folder), folder, new Set(links), isKept);
  }
  for (const [file, bytes] of copies) if (bytes) updateCopy(mirrored(mirror, file), bytes);
}

/** It differs for two states of the project in which the mirror shows different files. */
export function digestOfMirror(root: string, { paths, overlay, tryRead }: Compilation): string {
  const stateOf = (file: string) =>
    COPIED.test(file) || overlay.has(file)
      ? digest(tryRead(file)?.text ?? "")
      : fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs;
  return digest(paths.map((file) => `${file} ${stateOf(file)}`).join("\n"));
}

/** The folders that a manifest names, such as those of its path dependencies. */
function pathsIn(manifest: string, text: string): string[] {
  return [...text.matchAll(/\bpath\s*=\s*["']([^"']+)/g)].map(([, it = ""]) =>
    path.resolve(manifest, "..", it),
  );
}

function updateFolder(
  copy: string,
  real: string,
  links: Set<string>,
  isKept: (file: string) => boolean,
): void {
  if (!fs.lstatSync(copy, { throwIfNoEntry: false })?.isDirectory()) fs.rmSync(copy, { force: true });
  fs.mkdirSync(copy, { recursive: true });
  for (const entry of fs.readdirSync(copy, { withFileTypes: true })) {
    const file = path.join(real, entry.name);
    const isRight = entry.isSymbolicLink() ? links.delete(file) : isKept(file);
    if (!isRight) fs.rmSync(path.join(copy, entry.name), { recursive: true });
  }
  for (const file of links) {
    const target = path.join(copy, path.basename(file));
    // Cargo writes its lock file, and Windows lets few users link a file.
    const isCopied = path.basename(file) === "Cargo.lock" || process.platform === "win32";
    if (isCopied && fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      updateCopy(target, fs.readFileSync(file));
    else fs.symlinkSync(file, target, "junction");
  }
}

/** It never writes through a link. */
function updateCopy(file: string, bytes: Buffer): void {
  if (fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() && fs.readFileSync(file).equals(bytes)) return;
  fs.rmSync(file, { recursive: true, force: true });
  fs.writeFileSync(file, bytes);
}
