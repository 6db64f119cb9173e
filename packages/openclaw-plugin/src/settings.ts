import type { SerenaOptions } from "@serena/core";
import { optionsSchema, validate } from "@serena/core/adapter";
import * as z from "zod";
import { PLUGIN } from "./identity.js";

const core = optionsSchema.shape;
const flag = (value: boolean) => z.boolean().default(value);

/** How OpenClaw's settings form shows each setting. */
export const hints = z.registry<{ label: string; help: string; advanced?: boolean; sensitive?: boolean }>();

/** The plugin's settings. The manifest's schema and hints are generated from this. */
export const settingsSchema = z.strictObject({
  enabled: flag(true).register(hints, { label: "Enabled", help: "Off registers nothing." }),
  command: core.command.default("auto").register(hints, {
    label: "Serena command",
    help: "auto, a command on PATH, a path or uvx. auto installs Serena if it finds none.",
  }),
  args: core.args.clone().register(hints, {
    label: "Arguments",
    help: "The command's arguments. Its project, context and modes count. Transport, dashboard and interface flags are replaced.",
    advanced: true,
  }),
  cwd: core.cwd.clone().register(hints, {
    label: "Working folder",
    help: "Where the command starts. Empty: the project's root.",
    advanced: true,
  }),
  env: core.env.clone().register(hints, {
    label: "Environment",
    help: "Variables for Serena, on top of paths, locale, proxies, certificates and toolchains.",
    advanced: true,
    sensitive: true,
  }),
  autoStart: flag(true).register(hints, {
    label: "Start with the gateway",
    help: "Warm the workspace's project when the gateway starts, if the workspace is one.",
  }),
  reuseSessions: flag(true).register(hints, {
    label: "Share Serena",
    help: "Share one Serena per project with other hosts. Off gives each activation a fresh private one.",
    advanced: true,
  }),
  readOnly: core.readOnly.clone().register(hints, {
    label: "Read only",
    help: "Refuse every edit, memory change and shell command, through serena_call_tool too.",
  }),
  toolMode: z.enum(["normalized", "passthrough", "both"]).default("normalized").register(hints, {
    label: "Tool mode",
    help: "normalized: the named tools. passthrough: activation, status and serena_call_tool. both: all.",
  }),
  toolNames: z.enum(["prefixed", "short"]).default("prefixed").register(hints, {
    label: "Tool names",
    help: "short names four tools find_symbol, find_references, get_symbols_overview and rename_symbol.",
    advanced: true,
  }),
  allowedRoots: core.allowedRoots.clone().register(hints, {
    label: "Allowed roots",
    help: "Folders whose projects agents may use. Empty: each agent's workspace and its git worktrees.",
  }),
  projectMarkers: core.projectMarkers.clone().register(hints, {
    label: "Project markers",
    help: "Files that mark a root; the nearest wins. Empty: .git or .serena/project.yml, else a build manifest.",
    advanced: true,
  }),
  allowShell: core.allowShell.clone().register(hints, {
    label: "Allow the shell",
    help: "Offer serena_execute_shell_command. It runs on the host, without OpenClaw's approvals or sandbox.",
  }),
  allowSandboxed: flag(false).register(hints, {
    label: "Allow sandboxed agents",
    help: "Serve sandboxed agents too. Their calls run on the host, outside the sandbox.",
  }),
  idleTimeoutSec: z.int().min(30).max(2_000_000).default(900).register(hints, {
    label: "Idle timeout (s)",
    help: "A project's Serena stops after this long without calls.",
    advanced: true,
  }),
  maxSessions: core.maxSessions.clone().register(hints, {
    label: "Projects at once",
    help: "Past this number, the least recently used idle project is given up.",
    advanced: true,
  }),
  startupTimeoutMs: core.startupTimeoutMs.unwrap().default(20_000).register(hints, {
    label: "Startup timeout (ms)",
    help: "The deadline for Serena's handshake. Installing and warm-up have their own.",
    advanced: true,
  }),
  serenaToolAllowlist: core.allowTools.clone().register(hints, {
    label: "Allowed Serena tools",
    help: "If not empty, only these tools run, by Serena's names, such as find_referencing_symbols.",
    advanced: true,
  }),
  serenaToolDenylist: core.denyTools.clone().register(hints, {
    label: "Denied Serena tools",
    help: "These tools never run, by Serena's names. This beats the allow list.",
    advanced: true,
  }),
});

export type Settings = z.output<typeof settingsSchema>;

export function parseSettings(config: unknown = {}): Settings {
  return validate(settingsSchema, config, { code: "invalid_config", owner: PLUGIN.id, noun: "setting" });
}

/** The options that all conversations have in common. Roots depend on the caller. */
export function coreOptions(settings: Settings): SerenaOptions {
  const { enabled, autoStart, toolMode, toolNames, allowSandboxed, allowedRoots, ...forCore } = settings;
  const { reuseSessions, serenaToolAllowlist, serenaToolDenylist, ...sameName } = forCore;
  return {
    ...sameName,
    // Here it only ever meant the activated project, so it binds no conversation in a single-project context.
    args: settings.args.filter((arg) => arg !== "--project-from-cwd"),
    share: reuseSessions,
    allowTools: serenaToolAllowlist,
    denyTools: serenaToolDenylist,
  };
}
