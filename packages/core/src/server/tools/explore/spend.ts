import { hasMembers, lastOf } from "../../../languages/symbol-node.js";
import { count } from "../../../support/words.js";
import type { Answer } from "./answer.js";
import { excerptOf } from "./excerpt.js";
import type { Step } from "./walk.js";

/**
 * Shares of the budget: for the first lead's relations, for its code, for its code if it is a type, for each other
 * type, and for the users of users.
 */
const SHARE = { relations: 0.5, code: 0.7, leadingType: 0.35, otherType: 0.12, users: 0.08 };

/** Of what the leads leave, this much may go to the rows that chain the calls together. */
const CHAIN_SHARE = 0.35;

/** Where no other match is worth this much, the best may have the whole budget. */
const CLEAR_LEAD = 0.75;

export interface Candidates {
  /** The symbols that were named, or else the best hit. */
  leads: Step[];
  /** The other matches, each with its worth between 0 and 1. */
  others: Map<Step, number>;
  reached: Step[];
  /** The caller asked for more than one level, and so wants callees more than further matches. */
  isDeep: boolean;
}

/** Fills an answer: the leads with their relations, then the calls, then whatever is worth most for its length. */
export function spend(answer: Answer, { leads, others, reached, isDeep }: Candidates): void {
  const isType = (step: Step) => hasMembers(lastOf(step.match.chain));
  const [first, ...rest] = leads;
  if (!first) return;
  const isAlone =
    rest.length === 0 && Math.max(0, ...others.values()) < CLEAR_LEAD && (!isDeep || isType(first));
  answer.relate(first, first.rows, first.notes, SHARE.relations);
  const share = isAlone ? 1 : isType(first) ? SHARE.leadingType : SHARE.code;
  // A body that must be cut anyway leaves room for the other matches, and gets at the end what they leave.
  const isCutShort =
    isAlone &&
    others.size > 0 &&
    !isType(first) &&
    !answer.show(first, { docLimit: 5 }) &&
    answer.show(first, { share: SHARE.code, mayCut: true, docLimit: 5 });
  if (!isCutShort && !answer.show(first, { share, mayCut: true, docLimit: 5 }))
    answer.note("Raise max_answer_chars.");
  for (const step of rest) answer.show(step, { docLimit: 5 });
  const unrelated = rest.filter((step) => !answer.relate(step, step.rows, step.notes));
  if (unrelated.length > 0)
    answer.note(
      `The callers and callees of ${count(unrelated.length, "symbol")} did not fit. Name fewer at a time.`,
    );
  const tooLong = rest.filter((step) => !answer.shows(step));
  for (const [i, step] of tooLong.entries()) {
    const equalShare = answer.spent + (1 - answer.spent) / (tooLong.length - i);
    if (!answer.show(step, { share: equalShare, mayCut: true })) answer.show(step, { mayCut: true });
  }

  const chainShare = answer.spent + (1 - answer.spent) * CHAIN_SHARE;
  const callees = reached.filter(({ direction }) => direction === "callees");
  for (const step of callees) answer.relate(step, step.rows, step.notes, chainShare);
  const users = reached.filter((step) => !callees.includes(step));
  const userShare = Math.min(1, answer.spent + SHARE.users);
  const postponed = users.filter((step) => !answer.relate(step, step.rows, step.notes, userShare));

  const worth = new Map([...others].map(([step, value]) => [step, isDeep ? value ** 3 : value]));
  for (const step of callees.filter((it) => !isType(it)))
    worth.set(step, (worth.get(step) ?? 0) + step.interest * (isDeep ? 4 : 0.3));
  const rated = [...worth].map(([step, value]) => ({
    step,
    value: value / (10 + excerptOf(step.match, 0).lines.length) ** 0.15,
  }));
  for (const { step } of rated.sort((a, b) => b.value - a.value))
    answer.show(step, { share: isType(step) ? Math.min(1, answer.spent + SHARE.otherType) : 1 });
  for (const step of postponed) answer.relate(step, step.rows, step.notes);
  if (isCutShort) answer.show(first, { mayCut: true, docLimit: 5 });
}
