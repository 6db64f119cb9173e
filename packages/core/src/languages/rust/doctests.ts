import path from "node:path";
import { contains, type Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import type { VariantEdit } from "../variant.js";
import { manifestOf, settingIn } from "./crates.js";

/** The words after a fence with which rustdoc still takes the block for Rust that compiles. */
const IS_RUST = /^(\s|,|rust|no_run|should_panic|test_harness|standalone_crate|edition\d+|ignore-[\w-]+)*$/;

const blocks = new WeakMap<SourceText, Location[]>();

/** The fenced blocks of a file's doc comments, or of a Markdown file, that `cargo test` compiles. */
function doctestsIn(source: SourceText): Location[] {
  const known = blocks.get(source);
  if (known) return known;
  const found: Location[] = [];
  let open: { start: number; isRust: boolean } | undefined;
  for (const { index, 0: all, 1: words = "" } of source.text.matchAll(
    /^[ \t]*(?:\/\/[/!]|\*)?[ \t]*(?:```+|~~~+)(.*)/gm,
  )) {
    if (open?.isRust) found.push({ source, start: open.start, end: index });
    open = open ? undefined : { start: index + all.length, isRust: IS_RUST.test(words) };
  }
  blocks.set(source, found);
  return found;
}

export function doctestAround(place: Location): Location | undefined {
  return doctestsIn(place.source).find((block) => contains(block, place));
}

/** Whether a match in a document is in a block of a file that the crate includes as documentation. */
export function isInIncludedDoctest(match: Location, analysis: Analysis): boolean {
  const name = path.posix.basename(match.source.path);
  return !!doctestAround(match) && analysis.holders(name, "lib.rs").length > 0;
}

/** Edits that repeat these doctests as code at the ends of their files, where rust-analyzer resolves their names. */
export function asCode(analysis: Analysis, doctests: readonly Location[]): VariantEdit[] {
  const edits = new Map<string, VariantEdit>();
  const append = (source: SourceText, text: string) => ({
    source,
    start: source.text.length,
    end: source.text.length,
    text,
  });
  for (const [i, { source, start, end }] of doctests.entries()) {
    const blank = (lead: string) => " ".repeat(lead.length);
    // A line that starts with `# ` is hidden from the reader, and compiled.
    const code = source.text
      .slice(start, end)
      .replace(/^[ \t]*(\/\/[/!])?[ \t]*(#(?=\s))?/gm, blank)
      .replace(/\bextern crate \w+;/g, blank);
    const head = `\nmod doctest_${i} { fn main() {`;
    edits.set(String(i), {
      ...append(source, `${head}${code}\n} }\n`),
      copy: { start, end, at: head.length },
    });

    const manifest = manifestOf(source.path, (file) => analysis.tryRead(file));
    const name = manifest && (settingIn(manifest, "lib", "name") ?? settingIn(manifest, "package", "name"));
    const file =
      manifest && path.posix.join(manifest.path, "..", settingIn(manifest, "lib", "path") ?? "src/lib.rs");
    const root = file && analysis.tryRead(file);
    if (root && name)
      edits.set(root.path, append(root, `\nextern crate self as ${name.replaceAll("-", "_")};\n`));
  }
  return [...edits.values()];
}
