title: Importing a set-up
codes:
  import-edited:
    meaning: >-
      You changed a file of an imported port, or a line of its spec, and a new import would change it too. Yours is kept.
    example: >-
      You set `package.version`, and the plugin has since been updated.
    fix: >-
      Make the change by hand. To start afresh, delete the spec, the `upstream` folder or both, and run `gen import` again.

  import-folder:
    meaning: >-
      The ports would be written inside a folder that `gen import` reads, and it changes nothing there.
    example: >-
      Running `gen import` in `~/.claude`.
    fix: >-
      Run it from another folder, or give `--dir`.

  import-missing:
    meaning: >-
      The settings turn on a plugin or a hook whose files are not there. The rest is imported.
    example: >-
      The plugin's folder in the cache was deleted, or the settings came from another machine.
    fix: >-
      Install it again in the source host, and run `gen import` again.

  import-nothing:
    meaning: >-
      `gen import` found no source host's folder, or nothing in it that can be ported.
    example: >-
      `gen import` on a folder that has no `.claude`, `.cursor`, `.codex` or `.gemini`.
    fix: >-
      Give such a folder, or a project that has one. For one plugin, use `gen init`.

  import-partial:
    meaning: >-
      Something that holds in the source host is not carried.
    example: >-
      A sandbox setting, a link that leads nowhere, or a plugin that one project turns off.
    fix: >-
      Follow the hint. A restriction can often be written as a rule under `permissions` in the spec.

  import-settings:
    meaning: >-
      A source host's settings file cannot be read. The rest is imported, but no plugin that the file would turn on, and
      a port that an earlier import made from it stays as it was.
    example: >-
      A `settings.json` that is cut short.
    fix: >-
      Mend the file at the place that the message gives, and run `gen import` again.

  import-stale:
    meaning: >-
      An earlier import wrote this port, and its plugin is now disabled or gone. The port stays, and `gen install --all`
      still installs it.
    example: >-
      You disabled the plugin in Claude Code.
    fix: >-
      Delete the port's folder if you no longer want it.

  project-folder:
    meaning: >-
      The spec's `project` is a relative path.
    example: >-
      `project: ../shop`
    fix: >-
      Give the whole path, or start it with `~/`.
