/**
 * On Windows, gives each variable one spelling, the later one winning: `Path` is `PATH` there, but not in a plain
 * object. It also stops the search for a program from starting in the working folder, which is the repository.
 */
export function fitForWindows(env: Record<string, string>): Record<string, string> {
  if (process.platform !== "win32") return env;
  const entries = [...Object.entries(env), ["NoDefaultCurrentDirectoryInExePath", "1"] as const];
  return Object.fromEntries(entries.map(([name, value]) => [name.toUpperCase(), value]));
}
