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

  config-variable:
    meaning: >-
      A setting's `variable` is not a variable's name, is another setting's too, or differs from the one that upstream
      gives the setting.
    example: >-
      `{type: string, variable: kit-region}`
    fix: >-
      Give each setting a name of its own, such as `KIT_REGION`. A field that replaces one of upstream's needs none.

  config-secret:
    meaning: >-
      A field of the spec replaces a setting that upstream marks as sensitive, and is not a secret. Its value would be
      saved as plain text, and shown on the card and in the status.
    example: >-
      `api_key: {type: string}`, where the manifest has `"sensitive": true`.
    fix: >-
      Write `type: secret`, or remove the field. Users then give the value again, and remove it from their profile.

  config-upstream:
    meaning: >-
      One of upstream's settings is not carried as it is declared: it is malformed, its default does not fit it, or it
      is a secret with a default.
    example: >-
      `"retries": {"type": "number", "max": 5, "default": 9}`, which becomes a setting that takes any text.
    fix: >-
      Mend the manifest, or declare a field of that name under `config`.
