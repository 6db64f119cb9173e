import type { SerenaOptions } from "../client/options.js";

export interface Check {
  name: string;
  /** A warning costs part of the project; an error costs all of it. */
  status: "ok" | "warning" | "error";
  /** What was found, or what is missing and how to fix it. */
  detail: string;
}

/** Runs the checks of `doctor.ts`. That is loaded only now, as it brings much of the server's code with it. */
export async function doctor(options: SerenaOptions = {}): Promise<Check[]> {
  return (await import("./doctor.js")).runChecks(options);
}

export function renderChecks(checks: readonly Check[]): string {
  return checks
    .map(
      ({ name, status, detail }) => `${status.padEnd(7)} ${name}: ${detail.replaceAll("\n", "\n        ")}`,
    )
    .join("\n");
}
