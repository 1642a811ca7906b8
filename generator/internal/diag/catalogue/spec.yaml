title: The spec
codes:
  limit-aliases:
    meaning: >-
      With its YAML aliases expanded, a spec or rule set has more than 200,000 values.
    example: >-
      Lists of aliases of lists of aliases.
    fix: >-
      Use fewer aliases.

  limit-document:
    meaning: >-
      A file that gen must read whole is too large. The limit for a document is 8 MiB, and the message gives that for
      any other file.
    example: >-
      `adapt.files` matches a data dump of 20 MB.
    fix: >-
      Exclude the file, split it, or make it smaller.

  limit-files:
    meaning: >-
      The source or the payload has more than 100,000 files.
    example: >-
      The source is the root of a large repository.
    fix: >-
      Name the plugin's own folder in `source.dir`, and narrow `payload.include`. Give a larger repository as a
      checkout, with `--source`.

  limit-nesting:
    meaning: >-
      A spec or rule set nests values more than 32 deep.
    example: >-
      A default that is a list inside a list, 40 times over.
    fix: >-
      Flatten the values, and check that no alias names a value that holds it.

  limit-payload:
    meaning: >-
      The payload is larger than 1 GiB.
    example: >-
      The plugin's folder holds model weights.
    fix: >-
      Leave files out with `payload.exclude`. The hint names the largest.

  limit-source:
    meaning: >-
      A fetched source unpacks to more bytes than gen will keep in its cache. The message gives the limit.
    example: >-
      A repository with gigabytes of data beside the plugin.
    fix: >-
      Give a checkout of it with `--source`.

  limit-spec:
    meaning: >-
      A spec or rule set is larger than 1 MiB, or has more than 200,000 brackets and list items.
    example: >-
      `payload.include` lists every file of a large repository.
    fix: >-
      Use globs in place of long lists, and move long text into override files.

  limit-template:
    meaning: >-
      A template in the spec writes more than 1 MiB, or takes too many steps.
    example: >-
      `{{ repeat 9999999 "x" }}` in `announce.text`.
    fix: >-
      Shorten its loops and repeats.

  port-built-in:
    meaning: >-
      The command writes beside a port's spec, and a built-in port has no folder on disk.
    example: >-
      `gen types example`
    fix: >-
      Copy the port first, with `gen init NAME`.

  port-duplicate:
    meaning: >-
      Two ports in one command have the same port name or package name, so one's output would replace the other's.
    example: >-
      `gen build kit kit-copy`, where both specs say `name: kit`.
    fix: >-
      Rename one, or leave one out.
    cli: true

  port-unknown:
    meaning: >-
      The argument is not a spec, a folder with a `port.yaml`, a name under `./specs` or a built-in port.
    example: >-
      `gen build exampel`
    fix: >-
      Give the spec's path, or a name from `gen list`. If the folder holds a plugin, write its spec with `gen init`.
    cli: true

  spec-empty:
    meaning: >-
      The port has no document, hook, server or code to ship.
    example: >-
      `source` names a repository's root, and the plugin is in a folder below it.
    fix: >-
      Point `source` and `source.dir` at a plugin, turn on `hooks` or `mcp`, or add a `host` or `client` entry.

  spec-file:
    meaning: >-
      A file that the spec names cannot be read from the spec's folder.
    example: >-
      `readme: READ.md` where the file is `README.md`.
    fix: >-
      Name a file in the spec's folder, relative to the spec.

  spec-format:
    meaning: >-
      The spec's `spec` number is not a format that this gen reads.
    example: >-
      `spec: 2`
    fix: >-
      Write `spec: 1`, or upgrade gen if a later release wrote the spec.

  spec-missing-key:
    meaning: >-
      A required key is absent or has no value.
    example: >-
      A rule without `replace`.
    fix: >-
      Add the key. The hint says what it holds.

  spec-syntax:
    meaning: >-
      A spec or rule set is not valid YAML, or uses YAML that gen does not take: a tag or a second document.
    example: >-
      `exclude: [*.png]`, where YAML reads the `*` as an alias.
    fix: >-
      Correct the place shown. Put a value that starts with `*` or `!` in quotes, and indent with spaces.

  spec-type:
    meaning: >-
      A value is of the wrong kind for its key.
    example: >-
      `payload: [skills]`, where a mapping belongs.
    fix: >-
      Write the kind that the message names. `gen schema` lets an editor check this as you type.

  spec-unknown-key:
    meaning: >-
      The spec has a key that does not exist at this place.
    example: >-
      `skils: {prefix: kit-}`
    fix: >-
      Correct its spelling or its indentation. If a later release of gen added the key, upgrade gen.

  spec-unreadable:
    meaning: >-
      The spec file cannot be read.
    example: >-
      `port.yaml` belongs to another user and has mode 600.
    fix: >-
      Check the path and the file's permissions.

  spec-value:
    meaning: >-
      A value is of the right kind but is not allowed: not one of the choices, or not a valid name, version, path, glob
      or pattern.
    example: >-
      `package: {name: My Kit}`
    fix: >-
      Write it as the hint says.

  template:
    meaning: >-
      A Go template in the spec does not parse, or uses a field or function that does not exist.
    example: >-
      `{{ .Skils }}` in `announce.text`.
    fix: >-
      Use the fields that `gen schema` lists for the key. Write `{{ "{{" }}` for literal braces.

  text-encoding:
    meaning: >-
      A file that gen must read as text is not text in UTF-8, or in UTF-16 with a byte order mark.
    example: >-
      A skill saved as Windows-1252, with an `é` in it.
    fix: >-
      Save the file as UTF-8.
