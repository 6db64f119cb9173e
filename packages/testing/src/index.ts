export { BLOG, PAIR, SHOP, servers, TSCONFIG } from "./fixtures.ts";
export { installLanguageServers } from "./global-setup.ts";
export {
  cached,
  cacheFolder,
  installSerena,
  repoRoot,
  serenaProgram,
  toolsFolder,
  uvProgram,
} from "./installs.ts";
export { type Files, git, Sandbox, until, writeFiles } from "./sandbox.ts";
