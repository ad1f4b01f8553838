# Linux runs everything. macOS and Windows run the tests that need no Linux, and verify the exercises.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Debian, because Ubuntu has the Chromium that the tests drive only as a snap.
    container:
      image: "rust:1.100-bookworm"
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: "26"
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  other:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      CARGO_INCREMENTAL: 0
      RUST_VERSION: "1.100"
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        shell: bash
        run: |
          rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy,rustfmt --no-self-update
          rustup default "$RUST_VERSION"
      - run: cargo test --locked --no-fail-fast
      - run: cargo run --locked -- verify
        if: ${{ !cancelled() }}
