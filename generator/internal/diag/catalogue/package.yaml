title: Packaging
codes:
  diff-file: {}

  licence-missing:
    traits: [about-licence]

  licence-non-commercial:
    traits: [about-licence]

  output-foreign: {}

  output-write: {}

  pack-case-collision: {}

  pack-duplicate: {}

  pack-path: {}

  pack-windows-name: {}

  payload-add: {}

  payload-lfs-pointer: {}

  payload-unmatched: {}
