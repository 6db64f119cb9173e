/// <reference path="./parser-module.d.ts" />
import {
  type AttributeNode,
  baseParse,
  type DirectiveNode,
  type ElementNode,
  NodeTypes,
  type SourceLocation,
  type TemplateChildNode,
} from "@vue/compiler-core/dist/compiler-core.esm-bundler.js";
import { isHTMLTag, isMathMLTag, isSVGTag, isVoidTag } from "@vue/shared";
import { LRUCache } from "lru-cache";
import type { Span } from "../../support/text/splice.js";

export type RegionKind =
  | "script"
  | "expression"
  /** The statements of `v-on`. */
  | "handler"
  /** The value of `v-for`. */
  | "loop"
  /** The value of `v-slot`. */
  | "pattern"
  /** The name of a component, in its opening or closing tag. */
  | "tag"
  /** The name of a prop, an event or a slot. */
  | "attribute"
  /** The argument of `:size` without a value: a prop and a variable. */
  | "shorthand"
  /** `v-focus`, which stands for `vFocus`. */
  | "directive"
  /** The value of `ref`, which names a variable. */
  | "ref"
  /** Any other value in quotes. */
  | "value"
  /** Code for which there is no grammar here: a Pug template, `v-bind()` in a style, type parameters. */
  | "opaque";

export interface Region extends Span {
  kind: RegionKind;
}

export interface Block extends Span {
  tag: string;
  /** Where its opening tag starts. The span is its content. */
  opensAt: number;
  attributes: Record<string, string>;
}

/** A single-file component. What lies in no region is text, a comment, CSS or the markup of a native element. */
export interface Component {
  blocks: Block[];
  regions: Region[];
}

const BUILT_IN = /^(bind|on|slot|model|if|else|else-if|for|show|text|html|pre|once|memo|cloak)$/;

/** These stand for a component, or for the content that a parent gives. */
const SPECIAL_TAG = /^(component|slot|template)$/;

const parsed = new LRUCache<string, Component>({ max: 64 });

export const COMPONENT_FILE = /\.vue$/;

export function isComponentFile(file: string): boolean {
  return COMPONENT_FILE.test(file);
}

/** Reads a `.vue` file with Vue's own parser. */
export function componentOf(text: string): Component {
  const known = parsed.get(text);
  if (known) return known;
  const options = { isVoidTag, decodeEntities: (raw: string) => raw, onError() {}, onWarn() {} };
  const elements = baseParse(text, { ...options, parseMode: "sfc" }).children.filter(isElement);
  const blocks = elements.map((element) => blockOf(element, text));
  const regions = elements.flatMap((element, i) => regionsOfBlock(element, blocks[i] as Block, text));
  parsed.set(text, { blocks, regions });
  return { blocks, regions };
}

export function regionAt(text: string, offset: number): Region | undefined {
  return componentOf(text).regions.find(({ start, end }) => start <= offset && offset < end);
}

export function scriptsOf(text: string): Block[] {
  return componentOf(text).blocks.filter(({ tag }) => tag === "script");
}

function isElement(node: TemplateChildNode): node is ElementNode {
  return node.type === NodeTypes.ELEMENT;
}

function spanOf({ start, end }: SourceLocation): Span {
  return { start: start.offset, end: end.offset };
}

function blockOf({ tag, props, loc, innerLoc }: ElementNode, text: string): Block {
  const { start, end } = spanOf(innerLoc ?? { ...loc, start: loc.end });
  const attributes = props.flatMap((it) =>
    it.type === NodeTypes.ATTRIBUTE ? [[it.name, it.value?.content ?? ""]] : [],
  );
  const isOpen = !text.startsWith("</", end) && !loc.source.endsWith("/>");
  return {
    tag,
    start,
    end: isOpen ? text.length : end,
    opensAt: loc.start.offset,
    attributes: Object.fromEntries(attributes),
  };
}

function regionsOfBlock({ props, children }: ElementNode, block: Block, text: string): Region[] {
  const { tag, start, end, attributes } = block;
  if (tag === "script") {
    const generic = props.filter(({ name }) => name === "generic");
    return [
      { kind: "script", start, end },
      ...generic.flatMap((it) => quoted(it as AttributeNode, "opaque")),
    ];
  }
  if (tag === "style")
    return [...text.slice(start, end).matchAll(/(?<=\bv-bind\s*\()(?:"[^"]*"|'[^']*'|[^)]*)/g)].map(
      ({ index, 0: code }) => ({ kind: "opaque", start: start + index, end: start + index + code.length }),
    );
  const isHtml = tag === "template" && /^(html)?$/.test(attributes.lang ?? "");
  if (isHtml) return children.flatMap(regionsOfNode);
  // A custom block, such as a route's settings, is read by some plugin of the build.
  return /^(i18n|docs)$/.test(tag) ? [] : [{ kind: "opaque", start, end }];
}

function regionsOfNode(node: TemplateChildNode): Region[] {
  if (node.type === NodeTypes.INTERPOLATION) {
    const { start, end } = spanOf(node.loc);
    return [{ kind: "expression", start: start + 2, end: end - 2 }];
  }
  if (!isElement(node)) return [];
  const { tag, loc } = node;
  const isNative = !SPECIAL_TAG.test(tag) && (isHTMLTag(tag) || isSVGTag(tag) || isMathMLTag(tag));
  const closing = /<\/([^\s<>]+)\s*>$/.exec(loc.source);
  const names =
    isNative || SPECIAL_TAG.test(tag) ? [] : [1, ...(closing?.[1] === tag ? [closing.index + 2] : [])];
  return [
    ...names.map((at): Region => {
      const start = loc.start.offset + at;
      return { kind: "tag", start, end: start + tag.length };
    }),
    ...node.props.flatMap((it) =>
      it.type === NodeTypes.ATTRIBUTE ? regionsOfAttribute(it, isNative) : regionsOfDirective(it, isNative),
    ),
    ...node.children.flatMap(regionsOfNode),
  ];
}

function regionsOfAttribute(attribute: AttributeNode, isNative: boolean): Region[] {
  if (attribute.name === "ref") return quoted(attribute, "ref");
  if (isNative || /^(class|style)$/.test(attribute.name)) return [];
  return [{ kind: "attribute", ...spanOf(attribute.nameLoc) }, ...quoted(attribute, "value")];
}

function quoted({ value }: AttributeNode, kind: RegionKind): Region[] {
  return value ? [{ kind, ...spanOf(value.loc) }] : [];
}

function regionsOfDirective({ name, arg, exp, loc }: DirectiveNode, isNative: boolean): Region[] {
  const regions: Region[] = [];
  const { start } = spanOf(loc);
  if (!BUILT_IN.test(name)) regions.push({ kind: "directive", start, end: start + `v-${name}`.length });
  if (arg?.type === NodeTypes.SIMPLE_EXPRESSION) {
    const isShorthand = name === "bind" && !exp;
    const kind = !arg.isStatic ? "opaque" : isShorthand ? "shorthand" : "attribute";
    if (kind !== "attribute" || !isNative) regions.push({ kind, ...spanOf(arg.loc) });
  }
  if (!exp) return regions;
  const kind = ({ on: "handler", for: "loop", slot: "pattern" } as const)[name] ?? "expression";
  const isQuoted = /["']$/.test(loc.source);
  return [...regions, { kind: isQuoted ? kind : "opaque", ...spanOf(exp.loc) }];
}
