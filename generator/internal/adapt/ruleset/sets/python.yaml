# Opt-in: runs the payload's Python scripts by their absolute paths, and through the port's wrapper if it has one.

rules:
  - {id: python-script, regex: '(?:PYTHONPATH=\. )?python3? ((?:[\w.-]+/)*[\w.-]+\.py)', replace: <<python>> <<resolved>>}
  - {id: python-rooted-script, regex: '(?P<edit>python3?) "?(?:\$\{?(?:CLAUDE_PLUGIN_ROOT|CLAUDE_SKILL_DIR|SKILL_DIR)|\{baseDir\})', replace: <<python>>}
  - {id: shell-script, regex: '\b(?:bash|sh) (?P<edit>(?:[\w.-]+/)*[\w.-]+\.sh)', replace: <<resolved>>}
