// Makes calls in the project it runs in, as a user who is bound by file modes, and prints each reply or error.
// Arguments: the calls as JSON, and the paths that this user may not read.
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { createSerena } from "@serena/core";

const [calls, ...closed] = process.argv.slice(2);
const serena = createSerena({ share: false });
await serena.warm();
for (const file of closed) chmodSync(file, 0);
if (process.getuid() === 0) {
  execFileSync("chmod", ["755", ".."]);
  execFileSync("chown", ["-hR", "65534", ".", process.env.SERENA_KIT_HOME]);
  process.setuid(65534);
}
const replies = [];
for (const [tool, args] of JSON.parse(calls)) {
  const reply = serena.callUntyped(tool, args);
  replies.push(
    await reply.then(
      ({ text }) => text,
      ({ code, message }) => `${code}: ${message}`,
    ),
  );
}
for (const file of closed) chmodSync(file, 0o700);
// This user may not end the Serena that root started. It ends with its input.
process.stdout.write(JSON.stringify(replies), () => process.exit());
