# Skills that name no host. Claude Code's set follows this one.

rules:
  - {id: folder-placeholder, regex: '(?:<skill[-_](?:dir|directory|root|path)>|\{(?:skill_?[dD]ir|SKILL_DIR)\})/', replace: <<dir>>/, partial: true, kinds: [skill, file]}
  - {id: project-skill, regex: '(?:\./)?\.(?:claude|agents|cursor|codex)/skills/<<skill>>/', replace: <<skill.dir>>/}
