import type { Shop } from "../explore-projects.ts";

export const GO: Shop = {
  names: { total: "Cart/Total", checkout: "Checkout", base: "Priced/Total" },
  library: { file: "price.go", name: "math.Round", doc: /nearest integer/ },
  installed: { name: "Receipt", file: "vendor/example.test/till/till.go", usedIn: "checkout.go" },
  testFile: "checkout_test.go",
  files: {
    "go.mod": "module example.test/shop\n\ngo 1.21\n\nrequire example.test/till v1.0.0\n",
    ".gitignore": "vendor\n",
    "vendor/modules.txt": "# example.test/till v1.0.0\n## explicit; go 1.21\nexample.test/till\n",
    "vendor/example.test/till/till.go":
      'package till\n\n// Receipt prints a slip for the customer.\nfunc Receipt(cents float64) string {\n\treturn "paid"\n}\n',
    "price.go": `package shop

import "math"

func rate() float64 {
	return 0.2
}

// The duty that the state levies on an amount.
func tax(cents float64) float64 {
	return math.Round(cents * rate())
}

type Priced interface {
	Total() float64
}
`,
    "cart.go": `package shop

type Cart struct{ net float64 }

func (c Cart) Total() float64 {
	return c.net + tax(c.net)
}
`,
    "checkout.go": `package shop

import "example.test/till"

func Checkout(cart Cart) string {
	return till.Receipt(cart.Total())
}
`,
    "checkout_test.go": `package shop

import "testing"

func TestCheckout(t *testing.T) {
	Checkout(Cart{})
}
`,
  },
};
