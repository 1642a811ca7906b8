title: DSH releases
codes:
  dsh-differs:
    meaning: >-
      The target release is built with the facts of an earlier one in its line, and is known to differ from it in the
      way that the message says.
    example: >-
      The target is a prerelease that dropped the slot for settings cards.
    fix: >-
      Nothing is needed if the port does not use what changed. Otherwise target another release.

  dsh-too-old:
    meaning: >-
      The target release is older than every DSH line that gen knows.
    example: >-
      `--dsh 0.0.1`
    fix: >-
      Upgrade DSH. `gen version` lists the known lines.

  dsh-unknown:
    meaning: >-
      The target release is newer than every DSH line that gen knows. The package is built with the facts of the newest,
      and may not work.
    example: >-
      `--dsh 9.0.0`
    fix: >-
      Upgrade gen, or run `gen verify --dsh VERSION` to see whether the package works there.

  dsh-version:
    meaning: >-
      The spec's `dsh`, or `--dsh`, is not the version of one release.
    example: >-
      `dsh: ^0.1.0`, or `--dsh latest`.
    fix: >-
      Name one release in full, such as `0.1.0-rc.8`.

  target-service:
    meaning: >-
      `host.inject` or `client.inject` names a service that the target DSH release does not have, so the code would
      never start.
    example: >-
      `inject: [tool]` for `tools`.
    fix: >-
      Correct the name.
    waiver: >-
      If another plugin provides the service, list it under `host.services` or `client.services`.

  target-slot:
    meaning: >-
      The client half uses a slot that the target DSH release does not have, so its content would never show.
    example: >-
      The code names a slot that a later release added.
    fix: >-
      Use a slot that the release has, or target another release.
    waiver: >-
      If another plugin provides the slot, list it under `client.slots`.

  dsh-default:
    meaning: The spec has no `dsh` key, so it is built for the oldest release that `gen` knows, which later releases may refuse.
    example: A spec without `dsh`, built without `--dsh`.
    fix: 'Add `dsh: auto` to follow the `dsh` on PATH, or name the release that you want.'

  dsh-auto:
    meaning: The target is `auto`, but the `dsh` on PATH gave no release that `gen` can build for. The newest tested release was used.
    example: A `dsh` that fails on `--version`, is another program of that name, or is older than every line.
    fix: Repair or upgrade that `dsh`, or name a release with `--dsh`.
