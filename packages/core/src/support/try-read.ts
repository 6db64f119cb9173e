import { readdirSync, readFileSync, statSync } from "node:fs";

const MAX_BYTES = 1024 * 1024;

/** The text of a settings file that need not exist. It is empty for anything but a readable file of at most 1 MB. */
export function textOf(file: string): string {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= MAX_BYTES ? new TextDecoder().decode(readFileSync(file)) : "";
  } catch {
    return "";
  }
}

/** The names in a folder that need not exist. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
