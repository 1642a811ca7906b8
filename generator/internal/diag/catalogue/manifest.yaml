title: Package manifests
codes:
  manifest-client: {}

  manifest-client-wrapper: {}

  manifest-dependency-conflict: {}

  manifest-file-missing: {}

  manifest-file-unshipped: {}

  manifest-floor:
    traits: [untidy]

  manifest-host-dependency: {}

  manifest-host-name: {}

  manifest-identity: {}

  manifest-lifecycle-script: {}

  manifest-no-bundle: {}

  manifest-no-tuple: {}

  manifest-other-release: {}

  manifest-patch-list: {}

  manifest-patch-syntax: {}

  manifest-peer-required: {}

  manifest-refused: {}

  manifest-row-taken: {}

  manifest-syntax: {}

  manifest-tuple-form:
    traits: [untidy]

  manifest-tuple-mixed:
    traits: [untidy]

  manifest-unreadable: {}
