import type { Shop } from "../explore-projects.ts";

export const RUST: Shop = {
  names: { total: "Cart/total", checkout: "checkout", base: "Priced/total" },
  library: { file: "src/price.rs", name: "cents.round", doc: /nearest integer/ },
  installed: { name: "receipt", file: "vendor/till/src/lib.rs", usedIn: "src/lib.rs" },
  testFile: "tests/checkout.rs",
  files: {
    "Cargo.toml":
      '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n\n[dependencies]\ntill = "1"\n',
    ".cargo/config.toml":
      '[source.crates-io]\nreplace-with = "vendored"\n\n[source.vendored]\ndirectory = "vendor"\n',
    ".gitignore": "vendor\ntarget\nCargo.lock\n",
    "vendor/till/.cargo-checksum.json": '{ "files": {} }',
    "vendor/till/Cargo.toml": '[package]\nname = "till"\nversion = "1.0.0"\nedition = "2021"\n',
    "vendor/till/src/lib.rs":
      "/// Prints a slip for the customer.\npub fn receipt(cents: f64) -> String {\n    cents.to_string()\n}\n",
    "src/price.rs": `fn rate() -> f64 {
    0.2
}

/// The duty that the state levies on an amount.
pub fn tax(cents: f64) -> f64 {
    cents.round() * rate()
}

pub trait Priced {
    fn total(&self) -> f64;
}
`,
    "src/cart.rs": `use crate::price::{tax, Priced};

pub struct Cart {
    pub net: f64,
}

impl Priced for Cart {
    fn total(&self) -> f64 {
        self.net + tax(self.net)
    }
}
`,
    "src/lib.rs": `pub mod cart;
pub mod price;

use price::Priced;

pub fn checkout(cart: cart::Cart) -> String {
    till::receipt(cart.total())
}
`,
    "tests/checkout.rs": `#[test]
fn pays() {
    shop::checkout(shop::cart::Cart { net: 1.0 });
}
`,
  },
};
