title: DSH releases
codes:
  dsh-differs: {}

  dsh-too-old: {}

  dsh-unknown: {}

  dsh-version: {}

  target-service: {}

  target-slot: {}

  dsh-default:
    meaning: The spec has no `dsh` key, so it is built for the oldest release that `gen` knows, which later releases may refuse.
    example: A spec without `dsh`, built without `--dsh`.
    fix: 'Add `dsh: auto` to follow the `dsh` on PATH, or name the release that you want.'

  dsh-auto:
    meaning: The target is `auto`, but the `dsh` on PATH gave no release that `gen` can build for. The newest tested release was used.
    example: A `dsh` that fails on `--version`, is another program of that name, or is older than every line.
    fix: Repair or upgrade that `dsh`, or name a release with `--dsh`.
