rules:
  - {id: quill-root, find: '${QUILL_HOME}', replace: <<root>>}
  - {id: quill-shell, find: scribble, replace: '`bash`'}
