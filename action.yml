name: Build DSH plugins
description: Builds the ports under specs/ with gen, and verifies each tarball in a real DeepSeek Harness.

inputs:
  working-directory:
    description: The folder that holds specs/.
    default: .
  out:
    description: Where the tarballs, SHA256SUMS and index.json go, relative to the working directory.
    default: out
  dsh:
    description: A DSH release, or "all" for every line. By default, the release that each spec names, which for "auto" is the newest that gen is tested with.
    default: ''
  web:
    description: Whether to verify the web profile too, in Chromium.
    default: 'true'
  registry:
    description: The URL of the npm registry that market.json names. By default, each user's own.
    default: ''

outputs:
  out:
    description: The full path of the output folder.
    value: ${{ steps.build.outputs.out }}
  files:
    description: The full path of each file that may be made public, one to a line. Private packages are left out.
    value: ${{ steps.build.outputs.files }}
  packages:
    description: The packages of index.json, as a JSON list.
    value: ${{ steps.build.outputs.packages }}
  market:
    description: The full path of the index for DSH's plugin market, or nothing if no package belongs in it.
    value: ${{ steps.build.outputs.market }}
  cache-hit:
    description: Whether gen came from the cache, as "true" or "false".
    value: ${{ steps.cache.outputs.cache-hit == 'true' }}

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        package-manager-cache: false
    # hashFiles sees only the workspace, and the action's own files lie outside it.
    - name: Identify gen's source
      id: source
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        files() { find go.mod go.sum cmd generator specs templates -type f -print0 | LC_ALL=C sort -z; }
        digest=$({ files; files | xargs -0 git hash-object --no-filters --; } | git hash-object --stdin)
        echo "key=dshgen-$RUNNER_OS-$RUNNER_ARCH-$digest" >>"$GITHUB_OUTPUT"
        echo "$RUNNER_TEMP/dshgen-bin" >>"$GITHUB_PATH"
    - id: cache
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.source.outputs.key }}
        path: ${{ runner.temp }}/dshgen-bin
    - name: Compile gen
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        GOBIN: ${{ runner.temp }}/dshgen-bin
        CGO_ENABLED: '0'
      run: go install -trimpath -ldflags='-s -w' ./cmd/gen ./generator/internal/dev/releaser
    # Saved at once: a failing port should not cost the next run its cache, and upstream's code has not run yet.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        key: ${{ steps.source.outputs.key }}
        path: ${{ runner.temp }}/dshgen-bin
    - name: Build and verify
      id: build
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        OUT: ${{ inputs.out }}
        DSH: ${{ inputs.dsh }}
        WEB: ${{ inputs.web }}
        REGISTRY: ${{ inputs.registry }}
      run: |
        # With no ports of its own, gen would build its built-in ones.
        if ! compgen -G 'specs/*/port.yaml' >/dev/null; then
          echo "::error::There is no specs/<port>/port.yaml in the working directory."
          exit 1
        fi
        status=0
        releaser assemble -complete -out="$OUT" -dsh="$DSH" -web="$WEB" -registry="$REGISTRY" || status=$?
        # The outputs describe the ports that passed, even if another failed.
        if [[ -f $OUT/SHA256SUMS ]]; then
          releaser outputs -out="$OUT" >>"$GITHUB_OUTPUT"
        fi
        exit "$status"
