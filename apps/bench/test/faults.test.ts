import { expect, test } from "vitest";
import faults from "../src/faults/faults.ts";

test("fifteen clients get right answers or honest errors through every kind of fault", {
  timeout: 900_000,
}, async () => {
  const struck: string[] = [];
  const { failures } = await faults({
    samples: 500,
    seed: 1,
    log: (line) => struck.push(line.replace(/.*: /, "")),
  });
  expect(failures).toEqual([]);
  expect(new Set(struck).size).toBe(14);
});
