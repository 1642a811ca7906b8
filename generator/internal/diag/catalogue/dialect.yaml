title: Reading a plugin
codes:
  dialect-description: {}

  dialect-empty: {}

  dialect-json: {}

  dialect-manifest: {}

  dialect-path-missing: {}

  dialect-plugin: {}

  dialect-toml: {}

  dialect-unknown-name: {}

  frontmatter-key: {}

  frontmatter-repeated-key: {}

  frontmatter-switch: {}

  frontmatter-syntax: {}

  frontmatter-unclosed: {}

  name-clash: {}

  name-invalid: {}

  name-taken: {}
