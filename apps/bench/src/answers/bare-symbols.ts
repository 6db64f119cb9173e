import * as z from "zod";

/** A symbol in bare Serena's answer to `find_symbol`, with lines from 1. */
export interface BareSymbol {
  path: string;
  namePath: string;
  kind: string;
  startLine: number;
  endLine: number;
  body?: string | undefined;
  info?: string | undefined;
  children: BareSymbol[];
}

const node = z.object({
  name: z.string().optional(),
  name_path: z.string().optional(),
  kind: z.string().optional(),
  relative_path: z.string().optional(),
  body_location: z.object({ start_line: z.number().nullable(), end_line: z.number().nullable() }).optional(),
  body: z.string().nullish(),
  info: z.string().nullish(),
  get children() {
    return z.record(z.string(), z.array(node)).optional();
  },
});

/** Everything in the answer. To Serena, files and folders are symbols too. */
export function parseBareSymbols(text: string): BareSymbol[] {
  return z
    .array(node)
    .parse(JSON.parse(text))
    .map((symbol) => convert(symbol, symbol.kind ?? ""));
}

export function isFileOrFolder({ kind }: BareSymbol): boolean {
  return kind === "File" || kind === "Package";
}

/** The last part of a name path, without an overload's number. */
export function nameOf({ namePath }: { namePath: string }): string {
  return namePath.slice(namePath.lastIndexOf("/") + 1).replace(/\[\d+\]$/, "");
}

function convert(symbol: z.infer<typeof node>, kind: string, parent?: BareSymbol): BareSymbol {
  const converted: BareSymbol = {
    path: symbol.relative_path ?? parent?.path ?? "",
    namePath: symbol.name_path ?? `${parent?.namePath}/${symbol.name}`,
    kind,
    startLine: (symbol.body_location?.start_line ?? 0) + 1,
    endLine: (symbol.body_location?.end_line ?? 0) + 1,
    body: symbol.body ?? undefined,
    info: symbol.info ?? undefined,
    children: [],
  };
  for (const [childKind, group] of Object.entries(symbol.children ?? {}))
    converted.children.push(...group.map((child) => convert(child, childKind, converted)));
  return converted;
}
