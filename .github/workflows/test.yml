name: test

on:
  push:
    branches: ['**']
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - uses: actions/setup-node@v6
        with: {node-version: 24}
      - uses: mamba-org/setup-micromamba@v2
        with: {init-shell: none}
      - run: sudo apt-get update && sudo apt-get install --yes python3-sympy python3-yaml
      - run: make --keep-going generated lint

  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - uses: actions/setup-node@v6
        with: {node-version: 24}
      - uses: mamba-org/setup-micromamba@v2
        with: {init-shell: none}
      - run: sudo apt-get update && sudo apt-get install --yes fonts-noto-cjk jq python3-sympy python3-venv python3-yaml zstd
      - run: make --keep-going test-no-skip

  # The tests have never run on these systems, so a release, which runs on a tag, does not wait for them.
  other-systems:
    if: github.ref_type != 'tag'
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - uses: actions/setup-node@v6
        with: {node-version: 24}
      - if: runner.os == 'Windows'
        run: choco install make --no-progress
      - run: make --keep-going test
