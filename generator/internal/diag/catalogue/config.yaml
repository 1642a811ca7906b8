title: Settings
codes:
  config-bounds: {}

  config-command: {}

  config-default: {}

  config-key: {}

  config-name: {}

  config-switch: {}

  config-type: {}

  config-values: {}
