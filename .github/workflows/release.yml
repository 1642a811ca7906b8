name: release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod, cache: false}
      - uses: actions/setup-node@v6
        with: {node-version: 24, package-manager-cache: false}
      - run: make release RELEASE_FLAGS='-web -complete'

      # A port that fails turns the run red, but does not hold back those that the index lists.
      - if: ${{ !cancelled() && hashFiles('out/SHA256SUMS') != '' }}
        run: make attach
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.ref_name }}
      - if: ${{ !cancelled() && hashFiles('out/SHA256SUMS') != '' && vars.NPM_REGISTRY != '' }}
        id: registry
        uses: actions/setup-node@v6
        with:
          registry-url: ${{ vars.NPM_REGISTRY }}
          package-manager-cache: false
      - if: ${{ !cancelled() && steps.registry.outcome == 'success' }}
        run: make publish
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
