name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      # Most test files read /proc, send POSIX signals or make network namespaces, and so need Linux.
      # Elsewhere the build, the linters, the manual's examples and the tarballs are checked, on real Serena.
      matrix:
        include:
          - { name: Linux, os: ubuntu-latest, run: npm test }
          - { name: Release rehearsal, os: ubuntu-latest, run: npm run rehearse }
          - { name: macOS, os: macos-latest, run: npm test -- test/manual test/tarballs review-agent }
          - { name: Windows, os: windows-latest, run: npm test -- test/manual test/tarballs review-agent }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The oldest Node that the scripts support. They fetch the newer one that the build tools need.
      - uses: actions/setup-node@v6
        with:
          node-version: "20.19"
          package-manager-cache: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: ${{ matrix.run }}

  languages:
    name: Languages with a system toolchain
    runs-on: ubuntu-latest
    # rust-analyzer and clangd come from this Debian release.
    container: node:20-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install --yes python3-venv
      - uses: mamba-org/setup-micromamba@v2
      - run: npm run test:languages
