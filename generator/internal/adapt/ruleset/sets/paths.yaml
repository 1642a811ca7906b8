# Opt-in: moves another host's folders to DSH's. The payload's scripts are not rewritten, so check that
# none of them expects the old place.

rules:
  - {id: home-folder, regex: '(~|\$HOME|\$\{HOME\})/\.(?:claude|cursor|codex|gemini)', replace: <<1>>/.dsh}
  - {id: project-instructions, find: .claude/CLAUDE.md, replace: AGENTS.md}
  - {id: workspace-folder, regex: '(?:^|[^\w./~-]|[^\w~]\./|\}/|_DIR/)(?P<edit>\.(?:claude|cursor|codex|gemini))/', replace: .dsh, partial: true}
