export { installClangd } from "./clangd.ts";
export { unpackDebianSource } from "./debian.ts";
export { installGo } from "./go.ts";
export { installJava } from "./java.ts";
export { installRust } from "./rust.ts";
export { type Toolchain, variablesFor } from "./toolchain.ts";
