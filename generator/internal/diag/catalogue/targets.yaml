title: DSH releases
codes:
  dsh-differs: {}

  dsh-too-old: {}

  dsh-unknown: {}

  dsh-version: {}

  target-service: {}

  target-slot: {}
