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

  # Verifying runs upstream's hooks and servers, so this job has no right to publish.
  build:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 60
    outputs:
      artifact: ${{ steps.upload.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod, cache: false}
      - uses: actions/setup-node@v6
        with: {node-version: 24, package-manager-cache: false}
      - run: make release RELEASE_FLAGS='-web -complete'
        env:
          TAG: ${{ github.ref_name }}
          NPM_NAME: ${{ vars.NPM_NAME }}
          NPM_REGISTRY: ${{ vars.NPM_REGISTRY }}

      # A port that fails turns the run red, but does not hold back those that the index lists.
      - if: ${{ !cancelled() && hashFiles('out/SHA256SUMS') != '' }}
        id: public
        name: List the files that are not private
        run: go run ./generator/internal/dev/releaser outputs >>"$GITHUB_OUTPUT"
      - if: ${{ !cancelled() && steps.public.outcome == 'success' }}
        id: upload
        uses: actions/upload-artifact@v5
        with:
          name: release
          path: ${{ steps.public.outputs.files }}
          overwrite: true

  attach:
    needs: build
    if: ${{ !cancelled() && needs.build.outputs.artifact != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod, cache: false}
      - uses: actions/download-artifact@v6
        with: {name: release, path: out}
      - run: make attach
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.ref_name }}

  publish:
    needs: build
    if: ${{ !cancelled() && needs.build.outputs.artifact != '' && vars.NPM_REGISTRY != '' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod, cache: false}
      - uses: actions/setup-node@v6
        with: {node-version: 24, check-latest: true, package-manager-cache: false}
      - name: Install an npm that also sets dist-tags as a trusted publisher
        run: npm install --global --ignore-scripts npm@12.2.3
      - uses: actions/setup-node@v6
        with:
          registry-url: ${{ vars.NPM_REGISTRY }}
          package-manager-cache: false
      - uses: actions/download-artifact@v6
        with: {name: release, path: out}
      - run: make publish
        env:
          # Optional. npm uses it only for a package that does not trust this workflow.
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
