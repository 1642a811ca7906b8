title: Sources
codes:
  source-archive: {}

  source-cache: {}

  source-changed: {}

  source-commit: {}

  source-credentials: {}

  source-dir: {}

  source-fetch: {}

  source-file-missing: {}

  source-integrity: {}

  source-invalid: {}

  source-link: {}

  source-missing: {}

  source-no-program: {}

  source-path: {}

  source-ref: {}

  source-special-file: {}

  source-submodule: {}

  source-unpinned: {}

  source-unreadable: {}
