title: Scripts and their environment
codes:
  env-name:
    meaning: >-
      A name under `env` is not one that a variable can have, or starts with `DSH_`, which DSH keeps for itself.
    example: >-
      `env: {pass: [my-token]}`.
    fix: >-
      Use letters, digits and `_`, as the script that reads the variable spells it.

  env-secret:
    meaning: >-
      A value of `env.set` is a credential, or reads a variable that is named like one. The package would publish the
      first, and the model could read either.
    example: >-
      `env: {set: {AUTH: "${GITHUB_TOKEN}"}}`.
    fix: >-
      List the variable in `env.pass`, and set it where DSH starts.

  env-value:
    meaning: >-
      A value of `env.set` has a placeholder that is unfinished or unknown.
    example: >-
      `env: {set: {CACHE: "${DSH_PLUGIN_TEMP}/cache"}}`, for `${DSH_PLUGIN_TMP}`.
    fix: >-
      Correct the placeholder, or write `$${` for a literal `${`.
