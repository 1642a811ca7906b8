title: Scenarios
codes:
  scenario-invalid:
    meaning: >-
      A scenario under `tests` cannot run as written: a step has keys that do not go together, looks for a blank text,
      or names a path outside the workspace.
    example: >-
      A step with both `user` and `tool`, or with `refused: true`.
    fix: >-
      Write it as the hint says. [Scenarios](scenarios.md) describes each key.

  scenario-no-assertion:
    meaning: >-
      No step of a scenario says what must come of it, so it would pass whatever the port did.
    example: >-
      `steps: [{user: /review}]`
    fix: >-
      Give a step `returns`, `refused`, `sent`, `asks` or `leaves`.

  scenario-config:
    meaning: >-
      A scenario's `config` names a setting that the port lacks, or gives one a value that it does not take.
    example: >-
      `config: {strict: "yes"}`, for a boolean.
    fix: >-
      Use the names and types of the spec's `config`, or of the settings in the package's README.
