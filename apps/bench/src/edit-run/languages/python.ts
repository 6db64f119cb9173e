import { appendFileSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { uvProgram } from "@serena/testing";
import { execa } from "execa";
import type { Check } from "../judge.ts";
import type { Language } from "../project.ts";

const PYTEST = ["pytest==9.2.0", "iniconfig==2.3.1", "packaging==26.4", "pluggy==1.7.0", "pygments==2.21.1"];

export const python: Language = {
  servers: ["python", "python_ty", "python_pyrefly"],
  files: ["*.py"],
  lineComment: "#",
  async definitions(root, files) {
    const script = path.join(import.meta.dirname, "python-definitions.py");
    const { stdout } = await execa(interpreterIn(root), ["-I", "-B", script, ...files], { cwd: root });
    return JSON.parse(stdout);
  },
  /** An editable install holds the absolute path of the sources. */
  relocate(installed, root) {
    const venv = path.join(root, ".venv");
    for (const name of readdirSync(venv, { recursive: true, encoding: "utf8" })) {
      if (!/(\.pth|direct_url\.json)$/.test(name)) continue;
      const file = path.join(venv, name);
      writeFileSync(
        file,
        readFileSync(file, "utf8").replaceAll(realpathSync(installed), () => root),
      );
    }
  },
};

/** Unpacks a source distribution, and installs it as editable into a `.venv` with pytest and these packages. */
export async function installSdist(requirement: string, packages: string[], folder: string): Promise<void> {
  const inFolder = execa({ cwd: folder });
  const [name = ""] = requirement.split("==");
  // uv cannot download a package without installing it.
  const pip = path.join(path.dirname(uvProgram), "pip");
  await inFolder(pip, ["download", "--no-deps", "--no-binary", name, requirement]);
  const [archive = ""] = readdirSync(folder);
  await inFolder("tar", ["-xzf", archive, "--strip-components=1"]);
  rmSync(path.join(folder, archive));
  appendFileSync(path.join(folder, ".gitignore"), "\n.venv/\n__pycache__/\n");
  await inFolder(uvProgram, [
    "venv",
    "--relocatable",
    "--python",
    path.join(path.dirname(uvProgram), "python"),
    ".venv",
  ]);
  const flags = ["--python", ".venv", "--link-mode=copy", "--compile-bytecode"];
  await inFolder(uvProgram, ["pip", "install", ...flags, "--editable", ".", ...PYTEST, ...packages]);
}

export const pytest: Check = async ({ root, run }) => {
  // With -B nothing is compiled to disk. Such a file could outlive an edit, since Python compares only sizes and whole seconds.
  const flags = ["-p", "no:cacheprovider", "--assert=plain", "--color=no", "--tb=no", "-q", "-rpfE"];
  const { stdout } = await run(interpreterIn(root), ["-B", "-m", "pytest", ...flags, "tests"]);
  const lines = stdout.split(/\r?\n/);
  return {
    // The parameters in a test's id may hold the time of day, so the cases of one test are only counted.
    passed: lines.flatMap((line) => /^PASSED ([^[]+)/.exec(line)?.[1] ?? []),
    complaints: lines.filter((line) => /^(FAILED|ERROR) /.test(line)),
  };
};

export function interpreterIn(root: string): string {
  return path.join(root, ".venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
}
