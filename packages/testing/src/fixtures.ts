export const TSCONFIG = JSON.stringify({
  compilerOptions: {
    strict: true,
    target: "es2022",
    module: "esnext",
    moduleResolution: "bundler",
    noEmit: true,
  },
});

/** A small TypeScript project. */
export const SHOP = {
  "tsconfig.json": TSCONFIG,
  "src/price.ts": `/** The tax on an amount. */
export const tax = (cents: number) => {
  return Math.round(cents * 0.2);
};

export interface Priced {
  total(): number;
}
`,
  "src/cart.ts": `import { type Priced, tax } from "./price";

export class Cart implements Priced {
  private items: number[] = [];
  add = (item: number): void => {
    this.items.push(item);
  };
  total(): number {
    const net = this.items.reduce((sum, item) => sum + item, 0);
    return net + tax(net);
  }
}
`,
  "src/quote.ts": `import { tax } from "./price";

export function quote(n: number) {
  return tax(n);
}
`,
  "docs/api.md": "Call `tax(cents)` to get the tax.\n",
};

/** A small Python project. */
export const BLOG = {
  "blog/__init__.py": "",
  "blog/text.py": `LIMIT = 40


def slugify(value):
    """Make a slug."""
    return value.lower().replace(" ", "-")[:LIMIT]
`,
  "blog/post.py": `from blog.text import slugify


class Post:
    def __init__(self, title):
        self.title = title

    @property
    def slug(self):
        return slugify(self.title)
`,
};

/** One function and one use of it. */
export const PAIR = {
  "tsconfig.json": TSCONFIG,
  "a.ts": "export function foo() {}\n",
  "u.ts": "import {foo} from './a';\nfoo();\n",
};

/** The settings file with which a project names its language servers. */
export function servers(...names: string[]) {
  return { ".serena/project.yml": `language_servers: [${names.join(", ")}]\n` };
}
