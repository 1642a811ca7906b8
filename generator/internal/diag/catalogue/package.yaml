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

  licence-invalid:
    traits: [about-licence]
    meaning: The licence that the spec or upstream's manifest declares is not an SPDX expression. The package does not name it, and points at its licence file if it has one.
    example: '`license: Apache 2`'
    fix: Set `package.license` to an SPDX expression, such as `Apache-2.0`, or to `SEE LICENSE IN LICENSE`.
