// Replaces "old" with "brand new" in the project it runs in, with a fault in the file system.
// Arguments: the fault (kill, full, cancel, meddle or user), and at which change to the disk it strikes.
// A third argument is another call to make, as JSON.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { createSerena } from "@serena/core";

const [fault, at, request] = process.argv.slice(2);
const serena = createSerena({ share: false });
await serena.call("list_dir", {});
if (fault === "user" && process.getuid() === 0) {
  process.setgroups([]);
  process.setgid(65534);
  process.setuid(65534);
}

const controller = new AbortController();
let changes = 0;
for (const name of ["writeFileSync", "renameSync", "truncateSync"]) {
  const real = fs[name];
  fs[name] = (target, data, ...rest) => {
    if (++changes !== Number(at)) return real(target, data, ...rest);
    if (fault === "cancel") controller.abort();
    if (fault === "meddle") fs.appendFileSync("c.txt", "theirs\n");
    if (fault === "cancel" || fault === "meddle") return real(target, data, ...rest);
    if (name === "writeFileSync") real(target, data.subarray(0, 2), ...rest);
    if (fault === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  };
}
// b.txt is written in place, as its folder seems unwritable when that is checked for it.
const { accessSync } = fs;
let checked = "";
fs.accessSync = (target, mode) => {
  const isFolderOfB = checked.endsWith("b.txt") && target === process.cwd();
  checked = target;
  if (isFolderOfB) throw Object.assign(new Error("permission denied"), { code: "EACCES" });
  return accessSync(target, mode);
};
syncBuiltinESMExports();

const [tool, args] = request
  ? JSON.parse(request)
  : ["replace_in_files", { needle: "old", repl: "brand new" }];
const outcome = await serena.call(tool, args, { signal: controller.signal }).then(
  () => ({ code: changes < Number(at) ? "unharmed" : "applied" }),
  ({ code, message }) => ({ code, message }),
);
console.log(JSON.stringify(outcome));
await serena.close();
