title: Verifying and installing
codes:
  host-browser: {}

  host-cache: {}

  host-install: {}

  host-local: {}

  host-node: {}

  install-failed: {}

  install-home: {}

  install-profile: {}

  install-restore: {}

  verify-add: {}

  verify-failed: {}

  verify-folder: {}

  verify-format: {}

  verify-host: {}

  verify-screenshot: {}

  verify-target: {}

  verify-with: {}
