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
    - name: Install gen
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        GOBIN: ${{ runner.temp }}/dshgen-bin
      run: |
        go install -trimpath ./cmd/gen ./generator/internal/dev/releaser
        echo "$GOBIN" >>"$GITHUB_PATH"
    - name: Build and verify
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        OUT: ${{ inputs.out }}
        DSH: ${{ inputs.dsh }}
        WEB: ${{ inputs.web }}
      run: |
        # With no ports of its own, gen would build its built-in ones.
        if ! compgen -G 'specs/*/port.yaml' >/dev/null; then
          echo "::error::There is no specs/<port>/port.yaml in the working directory."
          exit 1
        fi
        releaser assemble -complete -out="$OUT" -dsh="$DSH" -web="$WEB"
