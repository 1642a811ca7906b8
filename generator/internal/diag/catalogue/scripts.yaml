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

  env-stripped:
    meaning: >-
      A script reads a variable that DSH keeps from its child processes, because its name has KEY, PASSWORD, SECRET or
      TOKEN in it.
    example: >-
      A hook reads `GITHUB_TOKEN`.
    fix: >-
      For a hook or a server, list the name in `env.pass`. A script that the model runs cannot be given it.
    waiver: List the name under `unneeded`.

  npm-project:
    meaning: >-
      The packages of a folder under `npm` cannot be installed. Its `package.json` is missing or unreadable, or it
      asks for a workspace, a folder or a git repository, whose install could run code.
    example: >-
      `npm: ["."]`, where `package.json` has `"tool": "github:owner/tool"`.
    fix: >-
      Correct the folder, or replace its `package.json` and lockfile with `payload.exclude` and `payload.add`.

  npm-unlocked:
    meaning: >-
      A folder under `npm` has no lockfile, so two installs may get different versions.
    example: >-
      Upstream commits a `package.json` alone, or only a binary `bun.lockb`.
    fix: >-
      Make a `package-lock.json` with `npm install --package-lock-only`, and ship it with `payload.add`.

  script-bin:
    meaning: >-
      The plugin has programs in `bin/`, which its source host puts on PATH and the spec does not.
    example: >-
      A skill says to run `kit-count`, and the spec has no `bin` key.
    fix: >-
      Set `bin: true`.

  script-import:
    meaning: >-
      A script imports a package that neither the payload holds nor the spec installs.
    example: >-
      A hook has `require('left-pad')`, and the spec has no `npm` key.
    fix: >-
      List the folder of its `package.json` under `npm`, or its Python package in `python.requirements`.
    waiver: List the import's name under `unneeded`.
    traits: [about-upstream-code]

  script-place:
    meaning: >-
      A script may not work inside an installed package, which lies below `node_modules`, shares its files with pnpm's
      store and holds no symbolic link.
    example: >-
      A hook runs `node guard.ts`.
    fix: >-
      Set `workingCopy: true`.

  script-program:
    meaning: >-
      `gen check` finds that a script runs a program which this machine lacks. It is only a note if `requires` lists
      the program.
    example: >-
      A hook pipes its input to `jq`, which is not installed.
    fix: >-
      Install the program, and list it under `requires`.
    waiver: List the program under `unneeded`.
