import { mkdirSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { LRUCache } from "lru-cache";
import { abortable } from "../../support/abort.js";
import { withLock } from "../../support/lock.js";
import { isInside } from "../../support/paths.js";
import type { Variables } from "../language.js";
import type { Compilation, Compiler, FileReport } from "../line.js";
import { type CargoOutput, readOutput } from "./cargo-output.js";
import { manifestOf } from "./crates.js";
import { digestOfMirror, mirrored, updateMirror } from "./mirror.js";

const DEADLINE_MS = 15 * 60_000;

const CHECK = ["check", "--workspace", "--all-targets", "--keep-going", "--message-format=json"];

/** What a refactoring is checked with, besides the default features. */
const OTHER_FEATURES = ["--all-features", "--no-default-features"];

const STOPPED = "rustc may have stopped at an earlier error";

interface Run extends CargoOutput {
  /** Why not all crates were checked. */
  failure?: string | undefined;
}

/**
 * Diagnostics from `cargo check`, on a copy of the project in `folder`. rust-analyzer's own leave out unresolved names,
 * unmet bounds and borrows, so its "none" proves nothing.
 */
export function cargoCheck(root: string, folder: string, variables: Variables): Compiler {
  const mirror = path.join(folder, "mirror");
  const top = mirrored(mirror, root);
  const env = { ...variables, CARGO_TARGET_DIR: path.join(folder, "target"), CARGO_TERM_COLOR: "never" };
  const cargo = (manifest: string, args: string[]) =>
    execa("cargo", args, {
      cwd: path.join(top, manifest, ".."),
      env,
      extendEnv: false,
      stdin: "ignore",
      reject: false,
      timeout: DEADLINE_MS,
      killSignal: "SIGKILL",
    });
  const fileOf = (absolute: string) =>
    isInside(top, absolute) ? path.relative(top, absolute).replaceAll(path.sep, "/") : undefined;

  /** The runs for each package's manifest. The packages of one workspace share theirs. */
  const known = new WeakMap<object, Map<string, Run[]>>();

  /** The same for recent refactorings. The errors from before one are often those from after the last. */
  const proofs = new LRUCache<string, Map<string, Run[]>>({ max: 4 });

  function runsFor(compilation: Compilation): Map<string, Run[]> {
    const { state, isProof, overlay } = compilation;
    const key = isProof && !known.has(state) ? digestOfMirror(root, compilation) : undefined;
    // Changes are always compiled anew, since a dependency outside the project may have changed.
    const earlier = key && overlay.size === 0 ? proofs.get(key) : undefined;
    // A failure of cargo itself, such as that of a download, may pass.
    const isSound = [...(earlier?.values() ?? [])]
      .flat()
      .every(({ failure }) => !failure || failure === STOPPED);
    const done = known.get(state) ?? (isSound ? earlier : undefined) ?? new Map<string, Run[]>();
    known.set(state, done);
    if (key) proofs.set(key, done);
    return done;
  }

  async function check(compilation: Compilation, manifest: string, done: Map<string, Run[]>): Promise<Run[]> {
    const { isProof, paths, tryRead, signal } = compilation;
    const located = await cargo(manifest, ["locate-project", "--workspace", "--message-format=plain"]);
    if (located.failed) return [{ diagnostics: [], compiled: [], failure: failureOf(located, top) }];
    const key = `${isProof} ${located.stdout}`;
    const hasFeatures = paths.some(
      (file) => file.endsWith("Cargo.toml") && /^\[features]|\boptional\s*=/m.test(tryRead(file)?.text ?? ""),
    );
    const runs = done.get(key) ?? [];
    for (const flags of done.has(key) ? [] : [[], ...(isProof && hasFeatures ? OTHER_FEATURES : [])]) {
      signal.throwIfAborted();
      const result = await cargo(manifest, [CHECK, flags].flat());
      const output = readOutput(result.stdout ?? "", path.dirname(located.stdout), fileOf);
      const hasErrors = output.diagnostics.some(({ diagnostic }) => diagnostic.severity === 1);
      const failure = hasErrors ? STOPPED : failureOf(result, top);
      runs.push({ ...output, failure: result.failed ? failure : undefined });
    }
    done.set(key, runs);
    return runs;
  }

  return async (compilation, sources) => {
    const { signal, isProof, tryRead } = compilation;
    const done = runsFor(compilation);
    const manifests = sources.map((source) => manifestOf(source.path, tryRead)?.path);
    const missing = [...new Set(manifests)].filter(
      (it): it is string => !!it && !done.has(`${isProof} ${it}`),
    );
    const work = async () => {
      updateMirror(mirror, root, compilation);
      for (const manifest of missing)
        done.set(`${isProof} ${manifest}`, await check(compilation, manifest, done));
    };
    mkdirSync(folder, { recursive: true });
    // A caller that stops waiting leaves cargo running, so that the next one finds the dependencies built.
    if (missing.length > 0)
      await abortable(withLock(mirror, work, { signal, timeoutMs: DEADLINE_MS }), signal);
    return sources.map((source, i) => reportOn(source.path, done.get(`${isProof} ${manifests[i]}`)));
  };
}

function reportOn(file: string, runs: readonly Run[] | undefined): FileReport {
  if (!runs) return { diagnostics: [], unchecked: "it is in no Cargo package" };
  const own = runs.flatMap((run) =>
    run.diagnostics.filter((it) => it.file === file).map((it) => it.diagnostic),
  );
  // Each target and each set of features reports the same error again.
  const diagnostics = [
    ...new Map(own.map((it) => [JSON.stringify([it.range, it.code ?? it.message]), it])).values(),
  ];
  if (runs.some(({ compiled }) => compiled.includes(file))) return { diagnostics };
  const failure = runs.find((run) => run.failure)?.failure;
  return {
    diagnostics,
    unchecked: failure ?? "cargo does not build it here: it is under a cfg, or no mod names it",
  };
}

function failureOf(
  { stderr, shortMessage }: { stderr?: string; shortMessage?: string },
  top: string,
): string {
  const said = /^error.*/m.exec(stderr ?? "")?.[0] ?? shortMessage?.split("\n")[0] ?? "";
  return `cargo check failed: ${said.replaceAll(top + path.sep, "").slice(0, 300)}`;
}
