import { type Files, TSCONFIG } from "@serena/testing";

/** One small shop in each language. `Cart/total` calls `tax`, which calls `rate`. `checkout` uses it, and has a test. */
export interface Shop {
  files: Files;
  /** The name paths of `total`, `checkout` and the interface's `total`. */
  names: { total: string; checkout: string; base: string };
  /** The file of `tax`, and a function of the standard library that it calls, with a word of that one's doc. */
  library: { file: string; name: string; doc: RegExp };
  /** An installed package's function that `checkout` calls, and its file. */
  installed: { name: string; file: string; usedIn: string };
  testFile: string;
}

export const SCRIPT: Shop = {
  names: { total: "Cart/total", checkout: "checkout", base: "Priced/total" },
  library: { file: "src/price.ts", name: "Math.round", doc: /nearest integer/ },
  installed: { name: "receipt", file: "node_modules/till/index.d.ts", usedIn: "src/checkout.ts" },
  testFile: "test/checkout.test.ts",
  files: {
    "tsconfig.json": TSCONFIG,
    ".gitignore": "node_modules\n",
    "node_modules/till/package.json": '{ "name": "till", "types": "index.d.ts" }',
    "node_modules/till/index.d.ts":
      "/** Prints a slip for the customer. */\nexport declare function receipt(cents: number): string;\n",
    "src/price.ts": `function rate() {
  return 0.2;
}

/** The duty that the state levies on an amount. */
export function tax(cents: number) {
  return Math.round(cents * rate());
}

export interface Priced {
  total(): number;
}
`,
    "src/cart.ts": `import { type Priced, tax } from "./price";

export class Cart implements Priced {
  net = 0;
  total(): number {
    return this.net + tax(this.net);
  }
}
`,
    "src/checkout.ts": `import { receipt } from "till";
import type { Cart } from "./cart";

export function checkout(cart: Cart) {
  return receipt(cart.total());
}

export function guess(thing: any) {
  return thing.total();
}
`,
    "test/checkout.test.ts": `import { Cart } from "../src/cart";
import { checkout } from "../src/checkout";

export function testCheckout() {
  checkout(new Cart());
}
`,
  },
};

export const PYTHON: Shop = {
  names: { total: "Cart/total", checkout: "checkout", base: "Priced/total" },
  library: { file: "shop/price.py", name: "copy.deepcopy", doc: /Deep copy/ },
  installed: {
    name: "receipt",
    file: ".venv/lib/python3.12/site-packages/till.py",
    usedIn: "shop/checkout.py",
  },
  testFile: "tests/test_checkout.py",
  files: {
    ".gitignore": ".venv\n",
    "pyproject.toml": `[tool.pyright]
extraPaths = [".venv/lib/python3.12/site-packages"]
[tool.ty.environment]
extra-paths = [".venv/lib/python3.12/site-packages"]
`,
    ".venv/lib/python3.12/site-packages/till.py":
      'def receipt(cents):\n    "Prints a slip for the customer."\n    return str(cents)\n',
    "shop/__init__.py": "",
    "shop/price.py": `import copy


def rate():
    return 0.2


def tax(cents):
    """The duty that the state levies on an amount."""
    return copy.deepcopy(cents * rate())


class Priced:
    def total(self):
        raise NotImplementedError
`,
    "shop/cart.py": `from shop.price import Priced, tax


class Cart(Priced):
    net = 0

    def total(self):
        return self.net + tax(self.net)
`,
    "shop/checkout.py": `from till import receipt

from shop.cart import Cart


def checkout(cart: Cart):
    return receipt(cart.total())


def guess(thing):
    return thing.total()
`,
    "tests/test_checkout.py": `from shop.cart import Cart
from shop.checkout import checkout


def test_checkout():
    checkout(Cart())
`,
  },
};
