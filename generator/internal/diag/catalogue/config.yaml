title: Settings
codes:
  config-bounds:
    meaning: >-
      A setting's `min` is above its `max`, or an integer has a bound that is not whole.
    example: >-
      `{type: integer, min: 10, max: 1}`
    fix: >-
      Swap or round the bounds.

  config-command:
    meaning: >-
      A setting's `command` is on a field that is not live, is not a valid command name, or is already taken.
    example: >-
      `{type: boolean, command: guard}` without `live: true`.
    fix: >-
      Add `live: true`. Choose a free name that starts with a letter and uses a-z, 0-9, `-` and `_`.

  config-default:
    meaning: >-
      A setting's default has the wrong type, is out of bounds, or is not one of the enum's values.
    example: >-
      `{type: integer, max: 5, default: 8}`
    fix: >-
      Give a default that the setting itself would accept.

  config-key:
    meaning: >-
      A setting has a key that does not apply to its type.
    example: >-
      `{type: string, min: 1}`
    fix: >-
      Remove the key or change the type. `min` and `max` are for numbers, `values` for an enum, and `command` and
      `switches` for a boolean.

  config-name:
    meaning: >-
      A setting's name is not an identifier, or is a member of JavaScript's Object.
    example: >-
      `max-retries`, or `constructor`.
    fix: >-
      Use letters, digits and `_`, as in `maxRetries`.

  config-switch:
    meaning: >-
      `switches` names a feature that the port lacks or that cannot be switched, or a live field would switch safety
      code.
    example: >-
      `switches: [hooks]` in a spec without `hooks`.
    fix: >-
      Name a feature that the hint lists. For safety code remove `live`, so that only the profile can switch it.

  config-type:
    meaning: >-
      A setting has the name of one that a feature reads, but another type.
    example: >-
      The spec declares a feature's own setting as `string`, and the feature reads it as `path`.
    fix: >-
      Use the type that the message names, or rename your setting.

  config-values:
    meaning: >-
      An enum has no values, or lists one twice.
    example: >-
      `{type: enum}`
    fix: >-
      List each choice once, as in `values: [fast, careful]`.
