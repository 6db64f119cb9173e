export { installClangd } from "./clangd.ts";
export { unpackDebianSource } from "./debian.ts";
export { installGo } from "./go.ts";
export { installJava, installMavenRepository, pomFor } from "./java.ts";
export { installFromNpm } from "./npm.ts";
export { installRust } from "./rust.ts";
export { type Toolchain, variablesFor } from "./toolchain.ts";
