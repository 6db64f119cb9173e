import type { FileType } from "../../languages/file-types.js";
import { findProgram } from "../../support/launch/plans.js";
import type { ProjectFiles } from "../workspace/project-files.js";

/** Serena 2.1 says only "Error extracting archive" when a download fails. */
const DOWNLOAD =
  /Error (extracting archive|downloading)|Max retries exceeded|NameResolutionError|Failed to download/i;

/** Why a language is off: its server, the cause, and the command or the setting that fixes it. */
export function describeFailure(
  { name, needs, serverTitle }: FileType,
  server: string,
  reason: string,
  { env, settings }: Pick<ProjectFiles, "env" | "settings">,
): string {
  const missing = needs?.programs.filter((program) => !findProgram(program, env)) ?? [];
  const own = Object.keys(settings.serverSettings[server] ?? {});
  const setting = `ls_specific_settings.${server}`;
  return [
    `${name} is off, as its language server (${(server === name && serverTitle) || server}) did not start: ` +
      (DOWNLOAD.test(reason) ? `Serena could not download it (${reason.trim()})` : reason),
    [
      missing.length > 0 && `Not on PATH: ${missing.join(", ")}.`,
      own.length > 0 && `Your ${setting} sets ${own.join(", ")}; check that first.`,
      needs?.install ??
        `Install the server yourself. Most take their path from ${setting}.ls_path in your serena_config.yml.`,
      "Then run `serena-kit restart`.",
    ]
      .filter(Boolean)
      .join(" "),
  ].join("\n");
}
