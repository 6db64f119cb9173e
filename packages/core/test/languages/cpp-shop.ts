import type { Shop } from "../explore-projects.ts";

const command = (file: string) => ({
  directory: "..",
  file,
  command: `c++ -Iinclude -Ibuild/_deps/till-src -c ${file}`,
});

export const CPP: Shop = {
  names: { total: "Cart/total", checkout: "checkout", base: "Priced/total" },
  library: { file: "src/price.cc", name: "known.value_or", doc: /value_or/ },
  installed: { name: "receipt", file: "build/_deps/till-src/till.h", usedIn: "src/checkout.cc" },
  testFile: "tests/checkout.cc",
  files: {
    ".gitignore": "build\n",
    "build/compile_commands.json": JSON.stringify(
      ["src/price.cc", "src/cart.cc", "src/checkout.cc", "tests/checkout.cc"].map(command),
    ),
    "build/_deps/till-src/till.h":
      "/// Prints a slip for the customer.\ninline int receipt(int cents) {\n  return cents;\n}\n",
    "include/shop.h": `int tax(int cents);

struct Priced {
  virtual int total() const = 0;
};

struct Cart : Priced {
  int net = 0;
  int total() const override;
};

int checkout(const Cart &cart);
`,
    "src/price.cc": `#include <optional>
#include "shop.h"

static int rate() {
  return 5;
}

/// The duty that the state levies on an amount.
int tax(int cents) {
  std::optional<int> known = cents;
  return known.value_or(0) / rate();
}
`,
    "src/cart.cc": '#include "shop.h"\n\nint Cart::total() const {\n  return net + tax(net);\n}\n',
    "src/checkout.cc":
      '#include "shop.h"\n#include "till.h"\n\nint checkout(const Cart &cart) {\n  return receipt(cart.total());\n}\n',
    "tests/checkout.cc": '#include "shop.h"\n\nint main() {\n  return checkout(Cart());\n}\n',
  },
};
