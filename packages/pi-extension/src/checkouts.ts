import path from "node:path";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Serena } from "@serena/core";
import { enteredFolder, isInside, realPath, resolveUserPath, worktreesOf } from "@serena/core/adapter";

const ENTRY = "serena-checkout";

/**
 * The checkout in which the agent works. Pi's own folder never changes, so the agent's calls have to tell.
 * Each move is an entry of the session, and so survives a resume and is undone by a rewind.
 */
export class Checkouts {
  constructor(
    private readonly serena: Serena,
    private readonly pi: ExtensionAPI,
    private readonly ctx: ExtensionContext,
  ) {}

  /** The root that relative paths mean now. */
  current(): string {
    const entry = this.ctx.sessionManager
      .getBranch()
      .findLast((entry) => entry.type === "custom" && entry.customType === ENTRY);
    try {
      if (entry?.type === "custom") return this.serena.root((entry.data as { root: string }).root);
    } catch {
      // The worktree has been removed.
    }
    return this.home();
  }

  moveTo(root: string): void {
    if (root !== this.current()) this.pi.appendEntry(ENTRY, { root });
  }

  /** Moves to the checkout that holds a path, which is absolute or starts from Pi's folder. */
  follow(target: string): void {
    const root = this.holding(target);
    if (root) this.moveTo(root);
  }

  /** The file that a path of Pi's own tools names. They pass over an `@` before it. */
  fileOf(target: string): string {
    return realPath(resolveUserPath(this.ctx.cwd, target.replace(/^@/, "")));
  }

  followCommand(command: string): void {
    const folder = enteredFolder(command, this.ctx.cwd);
    if (folder) this.follow(folder);
  }

  /** Follows a path of a Serena call if it says which checkout it means, and gives it as core should get it. */
  followArgument(target: string): string {
    const root = this.holding(target);
    if (!root || (!path.isAbsolute(target) && root === this.holding("."))) return target;
    this.moveTo(root);
    return resolveUserPath(this.ctx.cwd, target);
  }

  private holding(target: string): string | undefined {
    try {
      const real = realPath(resolveUserPath(this.ctx.cwd, target));
      const holders = worktreesOf(this.home()).filter((root) => isInside(root, real));
      // A worktree may lie inside the main checkout.
      return holders.sort((a, b) => b.length - a.length)[0];
    } catch {
      // No project, or no such path: a Serena call reports that itself.
      return undefined;
    }
  }

  private home(): string {
    return this.serena.root();
  }
}
