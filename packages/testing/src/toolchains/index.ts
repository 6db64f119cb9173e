export { installClangd } from "./clangd.ts";
export { unpackDebianSource } from "./debian.ts";
export { installGo } from "./go.ts";
export { installRust } from "./rust.ts";
export { type Toolchain, variablesFor } from "./toolchain.ts";
