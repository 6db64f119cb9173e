import { rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { serenaProgram, toolsFolder, writeFiles } from "@serena/testing";
import { asYaml, type Corpus } from "../corpora.ts";
import { Side } from "./side.ts";

const PYRIGHT = path.join(toolsFolder, "pyright-1.1.403/node_modules/pyright/langserver.index.js");

/** `serena start-mcp-server` with its defaults, its classic tools and the language servers that core installed. */
export class BareSide extends Side {
  constructor(corpus: Corpus) {
    super(corpus);
    const home = path.join(this.sandbox.home, ".serena");
    const settings = {
      projects: [],
      agent_interface: "tools",
      web_dashboard: false,
      web_dashboard_open_on_launch: false,
      ls_specific_settings: {
        python: { ls_base_cmd: [process.execPath, PYRIGHT] },
        ...corpus.serverSettings,
      },
    };
    writeFiles(home, { "serena_config.yml": asYaml(settings) });
    symlinkSync(path.join(toolsFolder, "language_servers"), path.join(home, "language_servers"), "junction");
    this.sandbox.env.SERENA_HOME = home;
  }

  forget(): void {
    rmSync(path.join(this.root, ".serena", "cache"), { recursive: true, force: true });
  }

  protected command(): [string, ...string[]] {
    return [serenaProgram(), "start-mcp-server", "--project", this.root];
  }
}
