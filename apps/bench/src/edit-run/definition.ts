/** Module-level variables and enum members count as fields, and type parameters as parameters. */
export const KINDS = ["function", "method", "field", "type", "parameter", "local"] as const;

/** Where a symbol is first defined, as its language's own parser sees it. */
export interface Definition {
  name: string;
  kind: (typeof KINDS)[number];
  /** The names of the symbols around it and its own, such as `Cart/add/item`. */
  namePath: string;
  path: string;
  /** The line of the name, from 1. */
  line: number;
  endLine: number;
}
