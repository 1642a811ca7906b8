name: drift

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read
  issues: write

defaults:
  run:
    shell: bash

jobs:
  drift:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - id: drift
        run: make --silent drift 2>&1 | tee "$RUNNER_TEMP/drift.log"
      - uses: actions/setup-node@v6
        if: ${{ !cancelled() }}
        with: {node-version: 24, package-manager-cache: false}
      - id: dsh
        name: Verify every port in the newest DSH
        if: ${{ !cancelled() }}
        run: make --silent drift-dsh 2>&1 | tee -a "$RUNNER_TEMP/drift.log"
      - name: Open an issue, or bring the open one up to date
        if: ${{ failure() && (steps.drift.outcome == 'failure' || steps.dsh.outcome == 'failure') }}
        env:
          GH_TOKEN: ${{ github.token }}
          TITLE: The weekly drift check fails
        run: |
          # Indented, upstream's text stays text. GitHub takes 65,536 characters.
          sed 's/^/    /' "$RUNNER_TEMP/drift.log" >"$RUNNER_TEMP/body.md"
          truncate --size='<60000' "$RUNNER_TEMP/body.md"
          number=$(gh issue list --search "\"$TITLE\" in:title" --json number --jq '.[0].number // empty')
          if [[ -n $number ]]; then
            gh issue edit "$number" --body-file "$RUNNER_TEMP/body.md"
          else
            gh issue create --title "$TITLE" --body-file "$RUNNER_TEMP/body.md"
          fi
