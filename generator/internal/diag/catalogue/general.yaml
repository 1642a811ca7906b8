title: Any command
codes:
  interrupted: {}

  system: {}
