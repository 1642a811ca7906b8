title: The spec
codes:
  limit-aliases: {}

  limit-document: {}

  limit-files: {}

  limit-nesting: {}

  limit-payload: {}

  limit-source: {}

  limit-spec: {}

  limit-template: {}

  port-built-in: {}

  port-duplicate: {}

  port-unknown: {}

  spec-empty: {}

  spec-file: {}

  spec-format: {}

  spec-missing-key: {}

  spec-syntax: {}

  spec-type: {}

  spec-unknown-key: {}

  spec-unreadable: {}

  spec-value: {}

  template: {}

  text-encoding: {}
