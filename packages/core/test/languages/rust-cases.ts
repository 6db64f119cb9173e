import type { Case } from "../refactor-cases/case.ts";

/** Each case is a module of the crate `one`, which has the feature `extra`. */
const one = (text: string) => ({ "mod.rs": text });

export const RUST_CASES: Case[] = [
  {
    title: "renames a function in imports, macro calls and other modules",
    files: {
      "mod.rs": "pub mod b;\n\npub fn «foo»() -> u8 { 1 }\n\npub fn other(foo: u8) -> u8 { foo }\n",
      "b.rs":
        'use super::{«foo», «foo» as alias};\n\npub fn f() { println!("{} foo", «foo»() + alias()); }\n',
    },
  },
  {
    title: "renames a method by its type, to the name of a module that is imported beside it",
    symbol: "P/foo",
    to: "sync",
    files: one(
      "use std::sync::Arc;\n\npub struct P(pub Arc<u8>);\n\nimpl P {\n    pub fn «foo»(&self) {}\n}\n\npub fn f(p: P) { p.«foo»() }\n",
    ),
  },
  {
    title: "renames a trait's method with its implementations, from one of them",
    symbol: "A/foo",
    files: one(
      "pub trait T { fn «foo»(&self); }\npub struct A;\npub struct B;\npub struct C;\nimpl T for A { fn «foo»(&self) {} }\nimpl T for B { fn «foo»(&self) { A.«foo»() } }\nimpl C { pub fn foo(&self) {} }\npub fn f(t: &dyn T) { t.«foo»(); C.foo() }\n",
    ),
  },
  {
    title: "refuses a method of a library's trait",
    symbol: "A/next",
    files: one(
      "pub struct A;\nimpl Iterator for A {\n    type Item = u8;\n    fn next(&mut self) -> Option<u8> { None }\n}\n",
    ),
    refused: /outside the project/,
  },
  {
    title: "renames a field in shorthands, and keeps the variables",
    symbol: "P/foo",
    files: one(
      "pub struct P { pub «foo»: u8 }\npub fn a(foo: u8) -> Vec<P> { vec![P { «foo|bar: foo» }] }\npub fn b(foo: u8) -> P { P { «foo|bar: foo» } }\npub fn c(mut p: P) -> u8 {\n    let P { «ref mut foo|bar: ref mut foo» } = p;\n    *foo\n}\npub fn d(P { «foo|bar: foo» }: P) -> u8 { foo }\n",
    ),
  },
  {
    title: "renames a parameter in a shorthand and in a format string",
    symbol: "f/foo",
    files: one(
      'pub struct P { pub foo: u8 }\npub fn f(«foo»: u8) -> P {\n    println!("{«foo»:?}");\n    P { «foo|foo: bar» }\n}\n',
    ),
  },
  {
    title: "says how to pick one of two locals that a line declares",
    args: { line: 2 },
    files: one(
      "pub fn f(a: Option<u8>) -> u8 {\n    let foo = if let Some(foo) = a { foo } else { 0 };\n    foo\n}\n",
    ),
    refused: /another line that uses only the one you mean.*split this line/,
  },
  {
    title: "refuses a name that would hide another",
    symbol: "f/foo",
    files: one("pub fn f(bar: u8) -> u8 {\n    let foo = 1;\n    foo + bar\n}\n"),
    refused: /is taken/,
  },
  {
    title: "renames under an inactive cfg, and leaves other symbols there",
    files: {
      "mod.rs":
        'pub fn «foo»() {}\n#[cfg(feature = "extra")]\npub mod b;\n#[cfg(all(windows, not(test)))]\npub fn w() { «foo»() }\n#[cfg(feature = "extra")]\npub fn o(foo: u8) -> u8 { foo }\n',
      "b.rs": "pub fn f() { super::«foo»() }\n",
    },
  },
  {
    title: "renames the same function of another platform's module",
    files: {
      "unix.rs": "pub fn «foo»() {}\n",
      "mod.rs":
        "#[cfg(unix)]\nmod unix;\n#[cfg(unix)]\nuse unix as sys;\n#[cfg(windows)]\nmod windows;\n#[cfg(windows)]\nuse windows as sys;\npub fn f() { sys::«foo»() }\n",
      "windows.rs": "pub fn «foo»() {}\n",
    },
  },
  {
    title: "renames both functions that a cfg chooses between",
    files: one(
      '#[cfg(feature = "extra")]\npub fn «foo»() {}\n#[cfg(not(feature = "extra"))]\npub fn «foo»() {}\n',
    ),
  },
  {
    title: "stops at the body of a macro",
    files: one("pub fn foo() {}\nmacro_rules! call { () => { foo() }; }\npub fn f() { call!() }\n"),
    refused: /mod\.rs.*body of a macro/s,
  },
  {
    title: "renames in the body of a macro when told to",
    args: { unconfirmed: "rename" },
    files: one("pub fn «foo»() {}\nmacro_rules! call { () => { «foo»() }; }\npub fn f() { call!() }\n"),
  },
  {
    title: "refuses what rustc rejects with another feature",
    args: { unconfirmed: "keep" },
    files: one(
      'pub fn foo() {}\n#[allow(unused)]\nmacro_rules! call { () => { foo() }; }\n#[cfg(feature = "extra")]\npub fn f() { call!() }\n',
    ),
    refused: /would add 1 error.*cannot find function/s,
  },
  {
    title: "renames in doctests and links, and not in prose",
    symbol: "P/foo",
    files: one(
      "/// See [`P::«foo»`], as foo is good.\npub struct P;\nimpl P {\n    /// ```\n    /// # use one::@case::P;\n    /// let foo = P.«foo»(); // foo\n    /// assert_eq!(foo, 1);\n    /// ```\n    pub fn «foo»(&self) -> u8 { 1 }\n}\n",
    ),
  },
  {
    title: "stops at a symbol that the linker knows by name",
    files: one('#[no_mangle]\npub extern "C" fn foo() {}\n'),
    refused: /linker/,
  },
  {
    title: "refuses to rename a file's module, and names the tool",
    symbol: "b",
    files: { "mod.rs": "pub mod b;\n", "b.rs": "" },
    refused: /move_file/,
  },
  {
    title: "deletes a function with its attributes and its twin",
    deletes: true,
    files: one(
      "pub fn stays() {}\n«\n/// Old.\n#[cfg(unix)]\npub fn foo() {}\n\n#[cfg(windows)]\npub fn foo() {}\n|»\npub fn last() {}\n",
    ),
  },
  {
    title: "refuses to delete what only an inactive cfg uses",
    deletes: true,
    files: one("pub fn foo() {}\n#[cfg(windows)]\npub fn w() { foo() }\n"),
    refused: /in use/,
  },
  {
    title: "refuses to delete main",
    deletes: true,
    symbol: "main",
    files: one("pub fn main() {}\n"),
    refused: /calls it by its name/,
  },
  {
    title: "stops at deleting a variant that numbers the next",
    deletes: true,
    symbol: "Foo",
    files: one("pub enum E { Foo, Last }\npub const N: u8 = E::Last as u8;\n"),
    refused: /change their values/,
  },
  {
    title: "stops at deleting a test",
    deletes: true,
    files: one("#[test]\nfn foo() {}\n"),
    refused: /attribute test/,
  },
  {
    title: "renames a module with its file, under any cfg",
    movesFile: ["old.rs", "new.rs"],
    files: {
      "old.rs → new.rs": "pub fn f() {}\n",
      "mod.rs":
        "pub mod «old|new»;\npub fn a(old: u8) -> u8 { «old|new»::f(); old }\n#[cfg(windows)]\npub use self::«old|new»::f;\n",
    },
  },
  {
    title: "renames a module's folder",
    movesFile: ["tree", "wood"],
    files: {
      "tree/mod.rs → wood/mod.rs": "pub mod leaf;\n",
      "tree/leaf.rs → wood/leaf.rs": "pub fn f() { crate::@case::«tree|wood»::leaf::g() }\npub fn g() {}\n",
      "mod.rs": "pub mod «tree|wood»;\n",
    },
  },
  {
    title: "refuses to move a module to another parent",
    movesFile: ["a.rs", "sub/a.rs"],
    files: { "mod.rs": "pub mod a;\n", "a.rs": "" },
    refused: /another parent/,
  },
  {
    title: "stops at moving a file that is included",
    movesFile: ["data.txt", "sub/data.txt"],
    files: { "mod.rs": 'pub const DATA: &str = include_str!("data.txt");\n', "data.txt": "x\n" },
    refused: /no longer lead/,
  },
  {
    title: "asks whether the field or the method of one name is meant",
    symbol: "P/foo",
    files: one("pub struct P {\n    foo: u8,\n}\n\nimpl P {\n    pub fn foo(&self) -> u8 { self.foo }\n}\n"),
    refused: /matches 2 symbols.*:2 P\/foo.*:6 impl P\/foo/s,
  },
  {
    title: "renames a field although a macro calls a method of that name",
    symbol: "P/foo",
    files: one(
      "pub struct P {\n    pub «foo»: u8,\n}\n\n#[allow(unused_macros)]\nmacro_rules! call {\n    ($x:expr) => { $x.foo() };\n}\n",
    ),
  },
];
