import { identityOf } from "../../../languages/hierarchy.js";
import { hasMembers, lastOf, type Match } from "../../../languages/symbol-node.js";
import type { Snapshot } from "../../snapshot.js";
import { visibilityOf } from "../queries/visibility.js";
import type { Subject } from "./answer.js";
import { calleesOf } from "./callees.js";
import { hierarchyOf, linkTo, type Rows, row, usageOf } from "./relations.js";
import { titleOf } from "./units.js";
import { type User, usersOf } from "./users.js";

/** How many symbols beyond the matches are asked for their callees, and for their users. */
const MAX_STEPS = { callees: 30, users: 6 };

/** With more implementations than this, none of them is the likely one. */
const MAX_FOLLOWED = 3;

export interface Step extends Subject {
  /** How many calls away from a match it is. */
  level: number;
  direction?: "callees" | "users";
  /** How likely the reader is to want its code. A match has 1. */
  interest: number;
  rows: Rows;
  notes: string[];
  next: Step[];
}

/** Follows calls and uses from some symbols, the most interesting first. Each symbol is reached once. */
export class Walk {
  private readonly steps = new Map<string, Step>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly scope: string,
    /** How well the query's words fit each symbol, by its identity. */
    private readonly scores: ReadonlyMap<string, number>,
  ) {}

  /** The step for a symbol that the query matched. */
  start(match: Match): Step {
    const known = this.steps.get(identityOf(match));
    const isOwn = visibilityOf(this.snapshot, match.source.path, this.scope) !== "dependency";
    const step = known ?? { match, isOwn, level: 0, interest: 1, rows: [], notes: [], next: [] };
    this.steps.set(identityOf(match), step);
    return step;
  }

  /** Fills in the rows of the starts, and of what they reach in fewer than `depth` calls. Gives all that was reached. */
  async run(starts: readonly Step[], depth: number): Promise<Step[]> {
    if (depth === 0) return [];
    for (const step of starts) await this.expandStart(step);
    const left = { ...MAX_STEPS };
    const done = new Set(starts);
    for (;;) {
      const reached = [...this.steps.values()]
        .filter(({ level }) => level > 0)
        .sort((a, b) => b.interest - a.interest);
      const step = reached.find(
        (it) => !done.has(it) && it.level < depth && it.direction && left[it.direction] > 0,
      );
      if (!step?.direction) return reached;
      done.add(step);
      left[step.direction]--;
      if (step.direction === "callees") await this.expandCallees(step);
      else await this.expandUsers(step);
    }
  }

  private async expandStart(step: Step): Promise<void> {
    const { snapshot } = this;
    await this.expandHierarchy(step);
    await this.expandCallees(step);
    const found = await usersOf(snapshot, step.match, true);
    const subtypes = step.rows.flatMap(({ relation, links }) => (relation === "subtypes" ? links : []));
    const isNew = ({ link }: User) => !subtypes.some((it) => it.path === link.path && it.line === link.line);
    const users = found.users.some(isNew) ? found.users.filter(isNew) : found.users;
    const { rows, notes } = await usageOf(snapshot, { ...found, users }, step.isOwn);
    step.rows.push(...rows);
    step.notes.push(...notes);
    this.reach(
      step,
      "users",
      found.users.slice(0, MAX_FOLLOWED).flatMap(({ match }) => match ?? []),
      "uses",
    );
  }

  private async expandHierarchy(step: Step): Promise<void> {
    const { rows, below } = await hierarchyOf(this.snapshot, step.match);
    step.rows.push(...rows.filter(({ relation }) => step.level === 0 || relation === "implementations"));
    if (!hasMembers(lastOf(step.match.chain)) && below.length <= MAX_FOLLOWED)
      this.reach(step, "callees", below, "implements");
  }

  private async expandCallees(step: Step): Promise<void> {
    if (hasMembers(lastOf(step.match.chain))) return;
    const { own, dependencies, unresolved, isCut } = await calleesOf(this.snapshot, step.match, this.scope);
    // A call of a method that does nothing itself runs one of its overrides.
    if (step.level > 0 && own.length === 0 && step.isOwn) await this.expandHierarchy(step);
    step.rows.push(
      ...row("callees", own.map(linkTo)),
      ...row("dependencies", step.level === 0 ? dependencies : []),
      ...row("unresolved", unresolved),
    );
    if (isCut) step.notes.push("Only the calls at its start were resolved.");
    this.reach(step, "callees", own, "called by");
  }

  private async expandUsers(step: Step): Promise<void> {
    const { users } = await usersOf(this.snapshot, step.match, false);
    step.rows.push(
      ...row(
        "users",
        users.map(({ link }) => link),
      ),
    );
    this.reach(
      step,
      "users",
      users.slice(0, MAX_FOLLOWED).flatMap(({ match }) => match ?? []),
      "uses",
    );
  }

  /** Interest falls with distance and with the number of siblings, and rises with the query's words and with length. */
  private reach(from: Step, direction: "callees" | "users", matches: readonly Match[], verb: string): void {
    for (const match of matches.filter((it) => !this.steps.has(identityOf(it)))) {
      const node = lastOf(match.chain);
      const substance = hasMembers(node) ? 0.2 : Math.min(1, 0.4 + (node.endLine - node.startLine) / 25);
      const fit = this.scores.size > 0 ? 0.25 + 0.75 * (this.scores.get(identityOf(match)) ?? 0) : 0.6;
      const interest =
        (from.interest * fit * substance * (direction === "users" ? 0.4 : 1)) / matches.length ** 0.2;
      const step = Object.assign(this.start(match), {
        level: from.level + 1,
        direction,
        interest,
        via: `${verb} ${titleOf(from.match)}`,
      });
      from.next.push(step);
    }
  }
}
