export const USAGE = `Usage: serena-mcp-proxy [start-mcp-server] [flags]

An MCP server that stands in for \`serena start-mcp-server\`. All clients of a project share one Serena.

Project
  --project PATH|NAME   Default: SERENA_PROJECT_ROOT, else the client's roots, else the working folder
  --project-from-cwd    Use the working folder, not the client's roots
  --allowed-root DIR    Only projects in these folders may be used (repeatable)

Tools
  --tools LIST          default, all or tool names, separated by commas
  --read-only           Refuse edits, memory changes and shell commands
  --allow-shell         Offer execute_shell_command
  --allow-tool NAME     Offer call_tool, and let it forward this tool of Serena's own (repeatable)
  --context NAME|FILE   Deny the tools that this Serena context leaves out
  --mode NAME|FILE      The same for a mode, in place of default_modes (repeatable)
  --add-mode NAME|FILE  The same, on top of default_modes (repeatable)

Serena
  --tool-timeout SEC    The deadline for one request to Serena (default 120)
  --idle-timeout SEC    Stop Serena after this long without calls (default 900)
  --no-share            Run a private Serena that ends with this process

Transport
  --transport NAME      stdio (default) or streamable-http
  --host ADDRESS        Default 127.0.0.1
  --port NUMBER         Default 8000; 0 picks a free one
  --allowed-host NAME   Another name by which HTTP clients reach this machine (repeatable)
  --session-timeout SEC End an HTTP session after this long without a connection (default 3600)

Over HTTP the bearer token is SERENA_MCP_TOKEN, else generated and printed.
Serena's dashboard, log and interface flags are accepted and ignored.`;
