title: MCP servers
codes:
  mcp-left-off:
    meaning: >-
      One of upstream's MCP servers cannot run in DSH, so the package does not mount it. The message gives the reason.
    example: >-
      The server's script is not in the payload.
    fix: >-
      Ship the script, or change the server under `mcp.servers.NAME`.
    waiver: >-
      List only the other servers in `mcp.use`.
    traits: [about-upstream-code]

  mcp-partial:
    meaning: >-
      A server is mounted, but one key of upstream's definition has no effect in DSH. It is a warning if the key may
      restrict the server's tools.
    example: >-
      An option that only the source host reads.
    fix: >-
      Nothing is needed, unless the plugin relies on that key.
    traits: [about-upstream-code]

  mcp-secret:
    meaning: >-
      An MCP server's credential is written out. In upstream's server it is a warning: gen takes it out of the package,
      which reads it from the environment. In the spec, or repeated where gen cannot take it out, as in a document or a hook, it is an error.
    example: >-
      `env: {API_KEY: …}` with the key itself as the value.
    fix: >-
      Write `${API_KEY}` in its place, and set that variable where DSH runs. Take it out of a document with a rule or an
      override.
    traits: [about-upstream-code]

  mcp-server:
    meaning: >-
      A server under `mcp.servers` has a name that DSH refuses, mixes the keys of a local and a remote server, or cannot
      run.
    example: >-
      A server with both `command` and `url`.
    fix: >-
      Give `command` (with `args`, `env`, `cwd`, `session`) or `url` (with `headers`). Name it with up to 32 letters,
      digits, `_` and `-`.
    traits: [about-upstream-code]

  mcp-unknown:
    meaning: >-
      `mcp.use` names a server that upstream does not have.
    example: >-
      `use: [githb]`
    fix: >-
      Use a name from the hint.
    traits: [about-upstream-code]

  lsp-left-off:
    meaning: >-
      One of upstream's language servers cannot run in the target, so the package does not mount it. The message gives
      the reason.
    example: >-
      DSH's provider for language servers does not run on the target release.
    fix: >-
      Build for the release that the message names.
    waiver: >-
      Remove `lsp` from the spec.
    traits: [about-upstream-code]

  lsp-partial:
    meaning: >-
      A language server is mounted, but one key or extension of upstream's definition has no effect in DSH.
    example: >-
      `maxRestarts`, or `.C` beside `.c`, as DSH ignores letter case.
    fix: >-
      Nothing is needed, unless the plugin relies on it.
    traits: [about-upstream-code]
