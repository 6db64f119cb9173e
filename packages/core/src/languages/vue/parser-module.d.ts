/** The same API as the package's main file, without the JavaScript parser that it loads. */
declare module "@vue/compiler-core/dist/compiler-core.esm-bundler.js" {
  export * from "@vue/compiler-core";
}
