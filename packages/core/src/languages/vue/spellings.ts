import { camelize, capitalize, hyphenate, toHandlerKey } from "@vue/shared";
import { type Location, textBefore, textOf, wordMatches } from "../../support/text/location.js";
import type { Analysis } from "../analysis.js";
import { COMPONENT_FILE, isComponentFile, regionAt } from "./regions.js";

/**
 * A template spells `maxCount` as `max-count` and `vFocus` as `v-focus`, and may spell a component's name with a
 * capital. A script listens to the event `close` with `onClose`.
 */
export function otherSpellings(analysis: Analysis, origin: Location): Location[] {
  const name = textOf(origin);
  const inTemplates = [...new Set([hyphenate(name), capitalize(name)])]
    .filter((spelling) => spelling !== name)
    .flatMap((spelling) =>
      analysis
        .holders(spelling, COMPONENT_FILE)
        .flatMap((source) => wordMatches(source, spelling))
        .filter((match) => isMarkup(match, spelling === hyphenate(name))),
    );
  if (!isEvent(analysis, origin)) return inTemplates;
  const listeners = [toHandlerKey(name), hyphenate(toHandlerKey(name))].flatMap((spelling) =>
    analysis.holders(spelling, origin.source.path).flatMap((source) => wordMatches(source, spelling)),
  );
  return [...inTemplates, ...listeners];
}

/** The new name, spelt as the old one is at a place. */
export function speltLike(use: Location, old: string, name: string): string {
  const text = textOf(use);
  if (text === old) return name;
  if (camelize(text) === toHandlerKey(old))
    return text.includes("-") ? hyphenate(toHandlerKey(name)) : toHandlerKey(name);
  if (text === capitalize(old)) return capitalize(name);
  // A tag of one small word would be taken for an HTML element.
  const isTag = regionAt(use.source.text, use.start)?.kind === "tag";
  const isReversible = [name, name.replace(/^./, (it) => it.toLowerCase())].includes(
    camelize(hyphenate(name)),
  );
  return isReversible && (!isTag || hyphenate(name).includes("-")) ? hyphenate(name) : name;
}

function isMarkup({ source, start, end }: Location, isHyphenated: boolean): boolean {
  const region = regionAt(source.text, start);
  if (!region || /^(script|expression|handler|loop|pattern)$/.test(region.kind)) return false;
  if (source.text[start - 1] === "-" || source.text[end] === "-") return false;
  // `<Button>` is not `<button>`, nor is the prop `size` a variable `Size`.
  const isOneWord = !source.text.slice(start, end).includes("-");
  if (isOneWord) return region.kind === "tag";
  return isHyphenated && !/^(value|ref)$/.test(region.kind);
}

/** `close: [id: number]` in a type, or a key in the options that list a component's events. */
function isEvent(analysis: Analysis, { source, start, end }: Location): boolean {
  const isListed = /\b(defineEmits\b|emits\s*:)/.test(textBefore({ source, start }, 2000));
  const isTuple = /^["']?\??\s*:\s*\[/.test(source.text.slice(end, end + 20));
  const isKey = /^["']?\s*[:(]/.test(source.text.slice(end, end + 20));
  if (!isTuple && !(isListed && isKey && isInEmits(source.text.slice(0, start)))) return false;
  return isComponentFile(source.path) || analysis.holders("defineEmits", COMPONENT_FILE).length > 0;
}

function isInEmits(before: string): boolean {
  const opened = before.slice(Math.max(before.lastIndexOf("defineEmits"), before.lastIndexOf("emits")));
  return opened.split("{").length - opened.split("}").length === 1;
}
