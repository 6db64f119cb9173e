import { execFileSync } from "node:child_process";
import path from "node:path";
import { serenaProgram } from "@serena/testing";
import { expect, test } from "vitest";
import { compilePattern } from "../src/support/text/pattern.js";

const TEXT = 'größe = f(a😀b) { x-y }\ncafé caf "q" a]b ab ab 12_3 {1} a&&b\\c\n';

const PATTERNS =
  String.raw`\bcaf\b  (\w+)\ =  a.b  \Bf  [\W_]+  [^\w\s]  \"q\"  \)\ {  }$  []b]+  [a-c-]+  [\w-]+  [-x]  \d{,1}_
  a{1}b  \{1}  (?P<w>ab)\ (?P=w)  \A.  .\Z  (?i)CAFÉ  [&&|(){}]+  (?<=f\()\w  \\c  [^\]\\]{9}  x\-y  [😀-😁]  ^c.*?f`.split(
    /\s{2,}/,
  );

test("patterns match what they match in Python", () => {
  const script = `import json, re, sys
text, patterns = json.loads(sys.stdin.buffer.read())
print(json.dumps({p: [m.group() for m in re.finditer(p, text, re.M | re.S)] for p in patterns}))`;
  const python = path.join(path.dirname(serenaProgram()), "python");
  const theirs = execFileSync(python, ["-W", "ignore", "-c", script], {
    input: JSON.stringify([TEXT, PATTERNS]),
  });
  const ours = PATTERNS.map((pattern) => [pattern, TEXT.match(compilePattern(pattern)) ?? []]);
  expect(Object.fromEntries(ours)).toEqual(JSON.parse(String(theirs)));
});

test.each(["f0(", "[a", "*a", "\\q"])("%s is an error", (pattern) => {
  expect(() => compilePattern(pattern)).toThrow(/not a valid regular expression/);
});
