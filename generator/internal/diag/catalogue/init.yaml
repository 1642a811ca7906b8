title: Starting a port
codes:
  init-absent: {}

  init-choose: {}

  init-empty: {}

  init-exists: {}

  init-plugin: {}

  init-source: {}
