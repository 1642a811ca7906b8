title: Updating a port
codes:
  update-built-in: {}

  update-edit: {}

  update-no-baseline: {}

  update-no-pin: {}

  update-source: {}

  update-write: {}
