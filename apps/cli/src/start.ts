#!/usr/bin/env node
import module from "node:module";

// From Node 22 on, this spares each command compiling the program again. It covers only modules that load after it.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
await import("./main.js");
