// Makes calls in the project it runs in, before and after it fills the disk of the state folder, and prints the replies.
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createSerena } from "@serena/core";
import { doctor, stopServers } from "@serena/core/adapter";

const filler = path.join(process.env.SERENA_KIT_HOME, "filler");
try {
  writeFileSync(filler, Buffer.alloc(32 * 1024 * 1024));
} catch {}

const serena = createSerena();
const reply = (tool, args) =>
  serena.callUntyped(tool, args).then(
    ({ text }) => text,
    ({ code, message }) => `${code}: ${message}`,
  );
const lookUp = () => reply("find_symbol", { name_path: "Post" });
const replies = {
  lookUp: await lookUp(),
  edit: await reply("replace_content", { relative_path: "blog/text.py", needle: "40", repl: "50" }),
  cut: await reply("read_file", { relative_path: "blog/text.py", max_answer_chars: 30 }),
  doctor: (await doctor()).find(({ name }) => name === "State folder").detail,
};
rmSync(filler);
await serena.restart();
console.log(JSON.stringify({ ...replies, afterwards: await lookUp() }));
await serena.close();
await stopServers();
