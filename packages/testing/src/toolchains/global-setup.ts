import setUpCore from "../global-setup.ts";
import { installClangd } from "./clangd.ts";
import { installGo } from "./go.ts";
import { installJava, installMavenRepository } from "./java.ts";
import { installFromNpm } from "./npm.ts";
import { installRust } from "./rust.ts";

const INSTALLERS = [
  installGo,
  installRust,
  installClangd,
  installJava,
  installMavenRepository,
  installFromNpm,
];

/** Fetches every toolchain before the first test, as two test files must not install one at the same time. */
export default async function setup(): Promise<void> {
  await setUpCore();
  for (const install of INSTALLERS) await install();
}
