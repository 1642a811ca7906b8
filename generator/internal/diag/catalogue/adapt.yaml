title: Adapting documents
codes:
  adapt-allow: {}

  adapt-allow-unused: {}

  adapt-expect: {}

  adapt-files: {}

  adapt-note: {}

  adapt-override: {}

  adapt-override-digest: {}

  adapt-override-stale: {}

  adapt-prelude: {}

  adapt-rule: {}

  adapt-set: {}

  adapt-table: {}

  adapt-variable: {}

  lint-argument: {}

  lint-description: {}

  lint-placeholder: {}

  lint-reference: {}

  lint-residue: {}
