title: Any command
codes:
  interrupted:
    meaning: >-
      gen was stopped before it finished. An earlier build's output is unchanged.
    example: >-
      Ctrl-C during a fetch.
    fix: >-
      Run the command again.

  system:
    meaning: >-
      The operating system reported an error that gen has no code of its own for.
    example: >-
      The temporary folder cannot be written.
    fix: >-
      Remove the cause that the message names, and run the command again.

  code-unknown:
    meaning: >-
      `gen explain` was given a code that this release of gen does not have.
    example: >-
      `gen explain lint-descripton`
    fix: >-
      Give the word in brackets after `error`, `warning` or `note`. `gen explain` alone lists them all.

  output-stdout:
    meaning: >-
      The command's result could not be written to standard output, so what arrived there is incomplete. Files that the
      command wrote are not affected.
    example: >-
      `gen schema > port.schema.json` on a full disk.
    fix: >-
      Free some space or send the output elsewhere, and run the command again.
    cli: true
