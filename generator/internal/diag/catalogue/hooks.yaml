title: Hooks
codes:
  hook-left-off:
    traits: [about-upstream-code]

  hook-partial:
    traits: [about-upstream-code]

  hook-unknown:
    traits: [about-upstream-code]
