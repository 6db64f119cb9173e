import { qualified } from "../../languages/symbol-node.js";
import { SerenaError } from "../../support/errors.js";

interface Part {
  name: string;
  overload?: number | undefined;
  memberOf?: string | undefined;
}

/** Language servers make up some names, such as `map() callback` and `<function>`, that the text does not hold. */
const MADE_UP = ["callback", "function", "class", "unknown", "constructor", "default", "new"];

/** Splits `name[2]` into the name and the number. */
export function parsePart(text: string): Part {
  const [, name, overload] = /^(.*)\[(\d+)\]$/s.exec(text) ?? [];
  return name === undefined ? { name: text } : { name, overload: Number(overload) };
}

/** Serena's patterns: `b`, `A/b`, `/A/b` from a file's top level, and `b[1]` for one overload. Also `A.b` and `A::b`. */
export class NamePattern {
  /** The name that the last part asks for. */
  readonly name: string;
  /** Text that a file must hold to have a match. */
  readonly words: string[];
  private readonly isAbsolute: boolean;
  /** A name may itself hold dots or slashes, so the pattern is read in each way. */
  private readonly readings: Part[][];

  constructor(
    pattern: string,
    readonly substring = false,
  ) {
    if (!pattern.trim()) throw new SerenaError("invalid_argument", "The name path is blank. Name a symbol.");
    this.isAbsolute = pattern.startsWith("/");
    const trimmed = pattern.replace(/^\/+/, "").replace(/(?<!\/)\/+$/, "");
    const bySlash = trimmed.split("/").map(parsePart);
    const byDot = trimmed.split(/[/.]|::/).map(parsePart);
    const isDotted = byDot.length > bySlash.length && byDot.every(({ name }) => name);
    this.readings = [
      bySlash,
      ...(isDotted ? [byDot] : []),
      ...(bySlash.length > 1 ? [[parsePart(trimmed)]] : []),
    ];
    this.name = (isDotted ? byDot : bySlash).at(-1)?.name ?? "";
    const isMadeUp = (word: string) => MADE_UP.some((it) => (substring ? it.includes(word) : it === word));
    this.words = byDot.map(({ name }) => name).filter((name) => /^[\w$]+$/.test(name) && !isMadeUp(name));
  }

  /** A quick test, by the names in a file, of whether it can have a match. */
  mayMatch(names: ReadonlySet<string>): boolean {
    return this.substring || this.readings.some((parts) => parts.every(({ name }) => names.has(name)));
  }

  matches(chain: readonly (Part & { qualifier?: string | undefined })[], byNamesAlone = false): boolean {
    return (
      this.matchesParts(chain, byNamesAlone) ||
      (chain.some(({ qualifier }) => qualifier) && this.matchesParts(qualified(chain), byNamesAlone))
    );
  }

  private matchesParts(chain: readonly Part[], byNamesAlone: boolean): boolean {
    for (const parts of this.readings) {
      const offset = chain.length - parts.length;
      if (offset < 0 || (this.isAbsolute && offset > 0)) continue;
      let i = parts.length - 1;
      while (
        i >= 0 &&
        this.fits(parts[i] as Part, chain[offset + i] as Part, i === parts.length - 1, byNamesAlone)
      )
        i--;
      if (i < 0) return true;
    }
    return false;
  }

  private fits(wanted: Part, actual: Part, isLast: boolean, byNamesAlone: boolean): boolean {
    const hasName =
      this.substring && isLast
        ? actual.name.includes(wanted.name)
        : actual.name === wanted.name || (!isLast && actual.memberOf === wanted.name);
    return hasName && (byNamesAlone || wanted.overload === undefined || wanted.overload === actual.overload);
  }
}
