# Claude Code's tools, and its shell lines.

tables:
  tool:
    Agent: subagent
    Bash: bash
    Edit: edit
    Glob: glob
    Grep: grep
    LS: glob
    Read: read
    Skill: skill
    Task: subagent
    Workflow: workflow
    Write: write
  tool-name:
    AskUserQuestion: ask_user_question
    BashOutput: job_output
    ExitPlanMode: exit_plan_mode
    KillBash: job_kill
    KillShell: job_kill
    MultiEdit: edit
    NotebookEdit: edit
    NotebookRead: read
    SendMessage: send_message
    TaskCreate: todo_write
    TaskOutput: job_output
    TaskStop: job_kill
    TaskUpdate: todo_write
    TodoWrite: todo_write
    WebFetch: web_fetch
    WebSearch: web_search

rules:
  - {id: shell-inline, regex: '(?:^|\s)(?P<edit>!)`[^`]', replace: <<gen-shell-line>>, partial: true, in: [prose, fence], kinds: [command, skill]}
  - {id: shell-fence, regex: '^[ \t]*(?P<edit>(`{3,})!)[ \t]*$', replace: '<<2>>bash <<gen-shell-line>>', kinds: [command, skill]}
  - {id: saved-workflow, regex: '(?P<edit>Workflow)(?:[`*]{0,2} tool\b|\(\{)', replace: '`<<tool-prefix>>_workflow`', if: workflows}
  - {id: skill-call-argument, regex: '\bSkill\((\{? ?)skill(: ?|=)', replace: 'skill(<<1>>name<<2>>', partial: true}
  - {id: skill-call, regex: '(?P<edit>Skill)\(["''{]', replace: skill}
  - {id: agent-call, regex: '(?P<edit>Task|Agent)\((?:\{?\s*$|\{? ?(?:subagent_type|description|prompt)\b)', replace: subagent}
  - {id: agent-noun, regex: '(?P<edit>Task|Agent)`? calls?\b', replace: '`subagent`'}
  - {id: multi-select, regex: '(?P<edit>multiSelect)["`]?: ?(?:true|false)', replace: multi_select}
  - {id: quoted-tool, regex: '`(?P<edit>Bash|Edit|Glob|Grep|Read|Write)`', each: tool, in: code, replace: <<tool>>}

notes:
  - after: saved-workflow
    text: "`<<tool-prefix>>_workflow` runs only this plugin's saved workflows, and returns when one has ended. Give any other script to `workflow`."
  - when: '\bEnterPlanMode\b'
    text: You cannot enter plan mode yourself; only the user can. Where told to, plan without changing files.
  - when: '\bTask(?:List|Get)\b'
    text: No tool reads the task list back. Your last `todo_write` call is the list.
  - when: '\b(?:Enter|Exit)Worktree\b'
    text: There is no `EnterWorktree` or `ExitWorktree`. Use `git worktree` in `bash`.
  - when: '\bMonitor[`*]{0,2} tool\b'
    text: There is no `Monitor`. Run the command in the background with `bash`, and follow it with `job_output`.
  - when: '\bToolSearch\b'
    text: There is no `ToolSearch`. Every tool that you have is already loaded.

forbid:
  - regex: '\b(?P<lacked>SlashCommand|ToolSearch|TeamCreate|TeamDelete|EnterWorktree|ExitWorktree|CronCreate|ScheduleWakeup)\b'
    kinds: &text [skill, command, agent, instruction, file]
    message: is a tool that DSH lacks
    hint: &mend say what to do instead in a note or a rule, or waive it under adapt.allow
  - regex: '\b(?P<edit>(?P<lacked>Artifact|Monitor))[`*]{0,2} tool\b'
    kinds: *text
    message: is a tool that DSH lacks
    hint: *mend
  - regex: '\b(?P<edit>isolation|team_name)"?(?:: ?|=)["'']?(?:worktree|\w+["''])'
    code: argument
    kinds: *text
    message: is an argument that DSH's tool lacks
    hint: *mend
  - regex: '(?:^|[\s`(|])(?P<edit>claude (?:-p|--print|mcp|plugin))\b'
    message: runs Claude Code's own program
    hint: *mend
