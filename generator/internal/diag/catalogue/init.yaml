title: Starting a port
codes:
  init-absent:
    meaning: >-
      A marketplace lists a plugin whose source is malformed or whose folder is not there. With `--all`, the other
      plugins are still ported.
    example: >-
      The entry's folder is a git submodule.
    fix: >-
      Give `gen init` the plugin's own repository, or correct the marketplace.

  init-choose:
    meaning: >-
      The source offers several plugins, and none was chosen.
    example: >-
      `gen init` on a marketplace.
    fix: >-
      Choose one with `--plugin NAME`, or take them all with `--all`.

  init-empty:
    meaning: >-
      The source holds nothing that gen can port.
    example: >-
      `gen init` on a folder with only a README.
    fix: >-
      Point at a folder that has a plugin, a marketplace or a `SKILL.md`. For loose files, write a spec with
      `commands.from` or `agents.from`.

  init-exists:
    meaning: >-
      A file is in the way of one that `gen init` would write. It overwrites nothing.
    example: >-
      Running `gen init` twice with the same `--dir`.
    fix: >-
      Choose another folder with `--dir`.

  init-home:
    meaning: >-
      `gen init` was given a source host's own folder. It offers only the plugins that are enabled there, and carries
      none of the user's settings. This is an error if none is enabled.
    example: >-
      `gen init ~/.claude --all`
    fix: >-
      Use `gen import`.

  init-plugin:
    meaning: >-
      `--plugin` names a plugin that the source does not offer.
    example: >-
      `--plugin reveiw`
    fix: >-
      Use a name from the hint.

  init-source:
    meaning: >-
      The argument of `gen init` is not a source that it can read, or is a URL with a user or token in it.
    example: >-
      `gen init plugin.zip`
    fix: >-
      Give a folder, a repository, an npm package or a built-in port's name, as `gen init --help` shows. Unpack an
      archive first, and let git's credential helper supply a token.
