import path from "node:path";
import { isInside, realOrGiven } from "../paths.js";
import { fitForWindows } from "./windows-environment.js";

const ALLOWED = [
  // Paths, identity and locale
  "PATH|PATHEXT|HOME|USER|USERNAME|LOGNAME|SHELL|TMPDIR|TEMP|TMP|TZ|LANG|LANGUAGE|LC_\\w+|XDG_\\w+_(HOME|DIRS?)",
  "SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|USERPROFILE|HOMEDRIVE|HOMEPATH|(LOCAL)?APPDATA|PROGRAM(DATA|FILES.*)",
  "PROCESSOR_ARCHITECTURE|(DY)?LD_LIBRARY_PATH|SERENA_HOME|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)",
  // Proxies and certificates
  "(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL)_CA_BUNDLE|GIT_SSL_CAINFO",
  // Package registries
  "PIP_\\w+|UV_\\w+|UVX|NPM_CONFIG_(REGISTRY|CACHE|CAFILE|USERCONFIG|(HTTPS_)?PROXY|STRICT_SSL|\\w*OFFLINE)",
  // Toolchains
  "VIRTUAL_ENV|CONDA_PREFIX|PYTHONPATH|PYENV_\\w+|NVM_\\w+|VOLTA_HOME|FNM_\\w+|ASDF_\\w+|MISE_\\w+",
  "GO(ROOT|PATH|BIN|PROXY|PRIVATE|NOPROXY|NOSUMDB|SUMDB|FLAGS|CACHE|MODCACHE|TOOLCHAIN|TELEMETRY|WORK|OS|ARCH)",
  "CARGO_HOME|RUSTUP_\\w+|JAVA_HOME|(GRADLE_USER|MAVEN|M2|GEM|ANDROID)_HOME|GEM_PATH|RBENV_\\w+|DOTNET_\\w+",
  "SDKROOT|DEVELOPER_DIR|NIX_\\w+|CC|CXX|CPATH|PKG_CONFIG_PATH",
];

const allowed = new RegExp(`^(${ALLOWED.join("|")})$`, "i");
const secret = /TOKEN|SECRET|API_?KEY|PUBLISH/i;

/** The part of a host's environment that may reach processes which all hosts share, plus `extra`. */
export function sharedEnvironment(extra: Record<string, string> = {}): Record<string, string> {
  const inherited = Object.entries(process.env).filter(
    (entry): entry is [string, string] =>
      entry[1] !== undefined && allowed.test(entry[0]) && !secret.test(entry[0]),
  );
  return withSafePaths(fitForWindows({ ...Object.fromEntries(inherited), ...extra }));
}

/** The variables that say where programs, libraries and modules are loaded from. */
const SEARCH_PATH =
  /^((PYTHON|GO|C|CLASS|GEM_|NODE_|PKG_CONFIG_|(DY)?LD_LIBRARY_)?PATH|XDG_\w+_DIRS|VIRTUAL_ENV|CONDA_PREFIX)$/i;

/**
 * Takes the empty and relative entries out of every search path, as they stand for the working folder, which is the
 * repository. With `root`, also those that lie in that folder.
 */
export function withSafePaths(
  env: Record<string, string | undefined>,
  root?: string,
): Record<string, string> {
  const isSafe = (entry: string) => {
    const folder = entry.replace(/^"(.*)"$/, "$1");
    return path.isAbsolute(folder) && !(root && isInside(root, realOrGiven(folder)));
  };
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => {
      if (value === undefined) return [];
      if (!SEARCH_PATH.test(name)) return [[name, value]];
      const kept = value.split(path.delimiter).filter(isSafe).join(path.delimiter);
      return kept ? [[name, kept]] : [];
    }),
  );
}

/** `env`, with the variables and the entries of PATH that only `other` has. */
export function mergedEnvironment(
  env: Record<string, string>,
  other: Record<string, string>,
): Record<string, string> {
  const entries = [env, other].flatMap(({ PATH }) => PATH?.split(path.delimiter) ?? []);
  return {
    ...other,
    ...env,
    ...(entries.length > 0 && { PATH: [...new Set(entries)].join(path.delimiter) }),
  };
}
