title: Hooks
codes:
  hook-left-off:
    meaning: >-
      One of upstream's hooks cannot run in DSH as it does in the source host, or is of a kind that the spec must turn
      on by name, so the package does not run it. The message gives the reason.
    example: >-
      The hook's script is not in the payload, or its matcher matches no tool of DSH.
    fix: >-
      Add the entry that the message names to `hooks.also`, or ship a missing script with `payload.include`. Otherwise do the hook's work in the port's own `host` code.
    waiver: >-
      Leave the hook out with `hooks.events` or `hooks.exclude`.
    traits: [about-upstream-code]

  hook-partial:
    meaning: >-
      A hook runs, but one part of its definition has no effect in DSH.
    example: >-
      Its matcher names two tools, and DSH has only one of them.
    fix: >-
      Nothing is needed, unless the plugin relies on the part that the message names.
    traits: [about-upstream-code]

  hook-unknown:
    meaning: >-
      An entry of `hooks.events` or `hooks.exclude` matches none of upstream's hooks, or `hooks.also` has an entry that
      gen does not know.
    example: >-
      `events: [PreTooluse]`
    fix: >-
      Spell an event as upstream does. For `exclude`, give a part of the command, such as the script's name.
    traits: [about-upstream-code]

  hook-none:
    meaning: >-
      The spec turns hooks on, but gen found none, so nothing is guarded.
    example: >-
      `hooks: true` for a plugin that keeps its hooks in `hooks.json` at its root, where Claude Code does not look.
    fix: >-
      Remove `hooks`, or correct `source.dir` or `source.dialect`.

  hook-timeout:
    meaning: >-
      A hook's `timeout` is not a positive number, so its host's default applies.
    example: >-
      `"timeout": "10s"`
    fix: >-
      Correct it upstream: seconds, or milliseconds for Gemini CLI.
    traits: [about-upstream-code]
