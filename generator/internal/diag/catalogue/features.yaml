title: Features
codes:
  agent-none: {}

  agent-tool: {}

  announce-when: {}

  bundle: {}

  bundle-import: {}

  display-icon: {}

  python-requirement: {}

  python-version: {}

  scripts-none: {}
