import path from "node:path";

/** What tells a language's files apart. Hosts load this table, and none of the code behind `Language`. */
export interface FileType {
  /** Serena's name for the language, and for its default server. */
  name: string;
  extensions: string[];
  /** The paths of its files that have no such extension. */
  otherFiles?: RegExp;
  /** Never turned on by its share of the files: only when a call asks for it. */
  onDemand?: boolean;
  /** The language whose code its files hold. The two share a `Language`, and its server reads both. */
  partOf?: string;
  /** Folders of dependencies and output, which project-wide look-ups pass over. */
  skippedFolders?: string[];
  /** The programs that its server needs, and how to get them. */
  needs?: { programs: string[]; install: string };
  /** What users know its default server as. */
  serverTitle?: string;
}

const npm = {
  programs: ["npm"],
  install: "Install Node.js with npm, and check that npm can reach its registry.",
};

const DETAILS: Record<string, Partial<FileType>> = {
  typescript: { skippedFolders: ["node_modules", "dist", "build"], needs: npm },
  vue: { partOf: "typescript", skippedFolders: ["node_modules", "dist", "build"], needs: npm },
  python: { skippedFolders: ["venv", "__pycache__"] },
  go: {
    skippedFolders: ["vendor", "node_modules", "dist", "build"],
    needs: {
      programs: ["go", "gopls"],
      install: "Install Go, then run: go install golang.org/x/tools/gopls@latest",
    },
  },
  rust: {
    skippedFolders: ["target"],
    needs: { programs: ["rust-analyzer"], install: "Run: rustup component add rust-analyzer rust-src" },
  },
  cpp: {
    // The standard library's headers, such as `vector`.
    otherFiles: /[/\\]include[/\\](.*[/\\])?c\+\+[/\\]/,
    needs: {
      programs: ["clangd"],
      install: "Install clangd 16 or newer with your system's package manager.",
    },
  },
  java: {
    needs: {
      programs: [],
      install:
        "Install a JDK 21 or newer and jdtls (brew install jdtls, or conda-forge's), and put both on PATH. " +
        "Or set jdtls_path and java_home under ls_specific_settings.java.",
    },
  },
  php: { skippedFolders: ["vendor", "node_modules", "cache"], needs: npm },
  svelte: { skippedFolders: ["node_modules", "dist", "build"], needs: npm },
  ruby: { needs: { programs: ["ruby"], install: "Install Ruby, then run: gem install ruby-lsp" } },
  swift: { needs: { programs: ["sourcekit-lsp"], install: "Install the Swift toolchain." } },
  zig: { needs: { programs: ["zig", "zls"], install: "Install Zig and ZLS." } },
};

const DETECTED = {
  typescript: "ts tsx mts cts js jsx mjs cjs",
  python: "py pyi",
  go: "go",
  rust: "rs",
  java: "java",
  kotlin: "kt kts",
  csharp: "cs",
  cpp: "c h cc cpp cxx c++ hh hpp hxx cu ino m mm",
  ruby: "rb",
  php: "php phtml",
  swift: "swift",
  dart: "dart",
  scala: "scala",
  elixir: "ex exs",
  erlang: "erl hrl",
  haskell: "hs lhs",
  ocaml: "ml mli",
  fsharp: "fs fsi fsx",
  clojure: "clj cljc cljs",
  lua: "lua",
  zig: "zig",
  r: "r R",
  perl: "pl pm",
  julia: "jl",
  elm: "elm",
  fortran: "f f90 f95 f03 f08",
  terraform: "tf",
  vue: "vue",
  svelte: "svelte",
};

const SERVER_TITLES: Record<string, string> = {
  go: "gopls",
  rust: "rust-analyzer",
  cpp: "clangd",
  java: "jdtls",
  php: "Intelephense",
  ruby: "ruby-lsp",
  typescript: "tsserver",
  python: "pyright",
  vue: "tsserver with Vue's plugin",
  svelte: "svelteserver",
};

const ON_DEMAND = {
  ada: "ada adb ads",
  al: "al",
  astro: "astro",
  bash: "sh bash",
  bsl: "bsl",
  crystal: "cr",
  cue: "cue",
  gdscript: "gd",
  gleam: "gleam",
  groovy: "groovy",
  haxe: "hx",
  hlsl: "hlsl glsl wgsl vert frag",
  lean4: "lean",
  luau: "luau",
  matlab: "mlx m",
  msl: "mrc",
  nextflow: "nf",
  nix: "nix",
  pascal: "pas pp dpr",
  powershell: "ps1 psm1",
  qml: "qml",
  rego: "rego",
  solidity: "sol",
  systemverilog: "sv svh v vh",
  vbnet: "vb",
  wolfram: "wl wls",
};

/** Documents and data. They count as source only where `project.yml` names them. */
const ONLY_IF_NAMED = {
  html: "html htm",
  json: "json jsonc",
  latex: "tex",
  markdown: "md markdown",
  scss: "css scss sass",
  toml: "toml",
  yaml: "yaml yml",
};

/** Servers that serve a language other than the one they are named after. */
const ALSO_SERVES: Record<string, string> = {
  angular: "typescript",
  deno: "typescript",
  vue: "typescript",
  svelte: "typescript",
  astro: "typescript",
  ansible: "yaml",
};

/** Serena skips these for every language. */
const ALWAYS_SKIPPED = [".venv", ".env", ".cache", ".tox", ".nox", ".idea", ".vscode", ".serena"];

export const FILE_TYPES: FileType[] = Object.entries({ ...DETECTED, ...ON_DEMAND, ...ONLY_IF_NAMED }).map(
  ([name, extensions]) => ({
    name,
    extensions: extensions.split(" "),
    onDemand: !(name in DETECTED),
    serverTitle: SERVER_TITLES[name],
    ...DETAILS[name],
  }),
);

export function languageNamed(name: string): FileType | undefined {
  return FILE_TYPES.find((language) => language.name === name);
}

/** The languages that one of Serena's servers serves: `python_jedi` serves `python`. */
export function servedBy(server: string): string[] {
  const names = [server.replace(/_.*/, ""), ALSO_SERVES[server]];
  return FILE_TYPES.map(({ name }) => name).filter((name) => names.includes(name));
}

export function extensionsReadBy(server: string): string[] {
  return servedBy(server).flatMap((name) => languageNamed(name)?.extensions ?? []);
}

/** Whether a file's language declares a member as `$count`, and uses it as `count`. */
export function hasSigils(file: string): boolean {
  return /\.(php|phtml|p[lm]|psm?1)$/.test(file);
}

/** Tells a file's language. The servers that a project names come first where an extension is shared. */
export function languageFinder(namedServers: readonly string[] = []): (file: string) => FileType | undefined {
  const named = namedServers.flatMap(servedBy);
  const byExtension = new Map<string, FileType>();
  for (const language of FILE_TYPES) {
    const isNamed = named.includes(language.name);
    if (language.name in ONLY_IF_NAMED && !isNamed) continue;
    for (const extension of language.extensions) {
      if (isNamed || !byExtension.has(`.${extension}`)) byExtension.set(`.${extension}`, language);
    }
  }
  const byPath = FILE_TYPES.filter(({ otherFiles }) => otherFiles);
  return (file) =>
    byExtension.get(path.extname(file)) ?? byPath.find(({ otherFiles }) => otherFiles?.test(file));
}

/** The folder on a file's path that makes Serena pass over it, if there is one. */
export function skippedFolderOf(file: string, language: FileType): string | undefined {
  return file
    .split("/")
    .slice(0, -1)
    .find((folder) => ALWAYS_SKIPPED.includes(folder) || language.skippedFolders?.includes(folder));
}

/** The languages with a real share of the files: a tenth of them, or a hundred. The largest comes first. */
export function detectLanguages(sources: ReadonlyMap<string, FileType>): string[] {
  const counts = new Map<string, number>();
  let total = 0;
  for (const [file, language] of sources) {
    if (language.onDemand || /(^|\/)\./.test(file) || skippedFolderOf(file, language)) continue;
    counts.set(language.name, (counts.get(language.name) ?? 0) + 1);
    total++;
  }
  return [...counts]
    .filter(([, files]) => files >= total / 10 || files >= 100)
    .sort((a, b) => b[1] - a[1])
    .map(([name]) => name);
}

/** Whether a file says how some language's code is built, and so may change which server suits it. */
export function isBuildFile(file: string): boolean {
  return /(^|\/)([jt]sconfig[^/]*\.json|package\.json|pyrightconfig\.json|(pyproject|ty|Cargo)\.toml|go\.(mod|work)|compile_commands\.json|CMakeLists\.txt|meson\.build)$/.test(
    file,
  );
}
