/** The Python programs to try, for the versions that the pinned Serena supports. */
export const PYTHONS = ["python3", "python", "python3.13", "python3.12", "python3.11", "python3.14", "py"];

export function isUsablePython(versionLine: string): boolean {
  return /^Python 3\.1[1-4]\./.test(versionLine);
}
