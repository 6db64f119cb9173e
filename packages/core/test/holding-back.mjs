// Runs a language server, and holds back its input from the first request of one method until `go-on` exists.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [method, folder, program, ...args] = process.argv.slice(2);
const server = spawn(program, args, { stdio: ["pipe", "inherit", "inherit"] });
for await (const chunk of process.stdin) {
  if (chunk.includes(`"method":"textDocument/${method}"`))
    while (!existsSync(path.join(folder, "go-on"))) await sleep(20);
  server.stdin.write(chunk);
}
