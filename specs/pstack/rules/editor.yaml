# What else comes with Cursor: its built-in skills, its other plugins, its review bot and its folders.

rules:
  # create-skill gives way to a guide of our own.
  - id: authoring-skill
    regex: 'the \*\*create-skill\*\* skill \([^)]*\)|Cursor''s built-in `create-skill`(?: skill)?'
    replace: &guide the [skill-writing guide](<<root>>/dsh/writing-skills.md)
    expect: 7
  - {id: authoring-route, regex: '(?:new skill|draft a new skill)(?P<edit> via create-skill)', replace: "", expect: 4}
  - {id: authoring-description, find: via create-skill + unslop, replace: with unslop, expect: 1}
  - {id: authoring-benchmark, find: A `create-skill`-style test/iterate, replace: A test/iterate, expect: 1}
  - {id: authoring-handover, regex: '(?P<edit>hand(?: creation)? to) (?:Cursor''s built-in )?`create-skill`', replace: follow, expect: 3}
  - {id: authoring-name, find: "`create-skill`", replace: *guide, expect: 5}

  # babysit gives way to pstack's own playbook.
  - {id: babysit-rival, regex: ', and not Cursor''s built-in babysit skill[^.]*| This playbook replaces Cursor''s[^.]*\.', replace: "", expect: 2}
  - id: babysit
    find: Cursor's built-in **babysit** skill
    replace: the [Babysit playbook](<<root>>/skills/poteto-mode/playbooks/babysit.md)
    expect: 2

  # cursor-team-kit
  - {id: cleanup-aside, find: " (the `deslop` skill from the `cursor-team-kit` plugin (`/deslop`))", replace: " (with a code-cleanup skill)", expect: 2}
  - {id: cleanup-skill, find: the `deslop` skill from the `cursor-team-kit` plugin (`/deslop`), replace: a code-cleanup skill, expect: 1}
  - {id: cleanup-verb, find: "`/deslop` the diff", replace: Run a code-cleanup skill over the diff, expect: 1}
  - {id: cleanup-name, find: "`/deslop`", replace: a code-cleanup skill, expect: 2}
  - {id: control-publisher, regex: ' `cursor-team-kit` publishes .*?web UIs\)\.', replace: "", expect: 1}
  - {id: control-either, regex: '`control-\w+` or `control-\w+` from `cursor-team-kit`', replace: a UI or CLI control skill, expect: 2}
  - {id: control-skill, regex: 'the `control-\w+` skill from the `cursor-team-kit` plugin', replace: a control skill for that surface, expect: 2}

  # Bugbot. Its comments still need triage where a repository has it, and so do any other bot's.
  - {id: bot-opening, regex: '(?:^# |^- |\*\*)(?P<edit>Bugbot) (?:or|is)', replace: A review bot, expect: 2}
  - {id: bot-title, regex: '^# (?P<edit>Bugbot)', replace: Review-bot, expect: 1}
  - {id: bot-adjective, regex: '\b(?P<edit>[Bb]ugbot) (?:triage|comments?|thread|pass(?:es)?|reply|or review-automation)\b', replace: review-bot, expect: 12}
  - {id: bot-sentence, regex: '(?:: |")(?P<edit>Bugbot) flag', replace: A review bot, partial: true, expect: 2}
  - {id: bot, find: Bugbot, replace: the review bot, expect: 4}

  # Folders. DSH finds skills one level down, and no deeper.
  - id: nested-skills
    regex: 'Look recursively for .*? top level\.'
    replace: Look for `*-mode/SKILL.md` with the user's handle in `.dsh/skills/` and `.agents/skills/`, in the project and in the user's home.
    expect: 1
  - id: nested-path
    regex: 'preserve an existing mode skill''s category.*'
    replace: >-
      leave an existing mode skill where it is. A new one is `.dsh/skills/<handle>-mode/SKILL.md` in the project, or
      under `~/.dsh/skills/` if the user wants it everywhere. A skill in a deeper folder is not found.
    expect: 1
  - {id: skill-reads, regex: 'plugin-installed paths under `~/\.cursor/plugins/`\)', replace: "an installed plugin's), `skill` calls, and `<skill_content>` blocks", expect: 3}
  - {id: skills-folder, find: .cursor/skills/, replace: .dsh/skills/, partial: true, expect: 10}
  - {id: worktrees-folder, find: .cursor/worktrees/myrepo/, replace: .pstack/worktrees/, partial: true, expect: 1}
  - {id: editor-cache, regex: ' `~/Library/Application Support/Cursor` \([^)]*\);', replace: "", expect: 1}

  - {id: restart, regex: 'a Cursor restart', replace: a restart of DeepSeek Harness, expect: 1}
  - {id: restart-request, find: restart Cursor, replace: restart DSH, expect: 1}
  - {id: caret, find: "open files, recent edits, cursor location,", replace: "recent edits,", expect: 1}
  - {id: picture, find: reach for the image-generation tool, replace: "reach for an image-generation tool, if you have one,", expect: 1}
  # These two stand in an example of a lesson that is too narrow to keep.
  - {id: example-models, find: "`gpt-4` to `gpt-4o`", replace: one model id, expect: 1}

notes:
  - when: code-cleanup skill|control skill
    files: skills/poteto-mode
    text: >-
      pstack has no control skill (one that drives the app) and no code-cleanup skill. Use one from your catalog, such as
      the project's `verify-*` skill. Without a control skill, drive the app from `bash` where you can.
  - when: '[Rr]eview[ -]bot'
    files: skills/poteto-mode
    text: Nothing here starts a review bot or an automation. Triage the comments that a bot has already left on the PR.
  - when: 'code-cleanup skill|control skill|[Rr]eview[ -]bot|image-generation'
    files: [skills/poteto-mode, skills/teach]
    text: >-
      If a step needs a skill, bot or tool that is absent here, put one line in your reply,
      `Skipped in DeepSeek Harness: <step>. <reason>.`, and go on. A skipped check is never a pass.
  - when: Broken skill|broken skills|Add future patterns|shared rubric|existing-skill edit|Add new offenders
    text: pstack's own files are read-only. Propose a change to one in your reply; edit only the project's and the user's skills.

forbid:
  - {regex: '\bCursor\b|cursor-team-kit|\bBugbot\b|\bdeslop\b|\bcontrol-(?:ui|cli)\b|\bcreate-skill\b', kinds: [skill, agent, file], message: comes with Cursor}
