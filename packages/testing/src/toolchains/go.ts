import path from "node:path";
import { cached } from "../installs.ts";
import { condaPrefix, installFromConda } from "./conda.ts";
import type { Toolchain } from "./toolchain.ts";

/** Go and gopls. gopls reads only the Go versions up to the one that it was built with. */
export async function installGo(): Promise<Toolchain> {
  const folder = await cached("go-1.24-gopls-0.20", (into) =>
    installFromConda(into, ["go-nocgo=1.24", "gopls=0.20.0"]),
  );
  return {
    programs: path.join(condaPrefix(folder), "bin"),
    env: {
      GOTOOLCHAIN: "local",
      GOFLAGS: "-modcacherw",
      GOCACHE: path.join(folder, "build-cache"),
      GOMODCACHE: path.join(folder, "modules"),
    },
  };
}
