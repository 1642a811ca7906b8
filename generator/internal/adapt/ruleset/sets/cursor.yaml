# Cursor's tools.

tables:
  tool:
    Bash: bash
    Edit: edit
    Glob: glob
    Grep: grep
    Read: read
    Shell: bash
    Task: subagent
    Write: write
  tool-name:
    AskQuestion: ask_user_question
    AskUserQuestion: ask_user_question
    EditNotebook: edit
    SemanticSearch: grep
    StrReplace: edit
    TodoWrite: todo_write
    WebFetch: web_fetch
    WebSearch: web_search

rules:
  - {id: task-subagent, regex: '`?Task`? subagent(s?)', replace: 'subagent<<1>>'}
  - {id: task-noun, regex: '(?P<edit>Task) calls?\b', replace: '`subagent`'}
  - {id: task-call, regex: '(?P<edit>Task)\((?:\{?\s*$|\{? ?(?:subagent_type|description|prompt)\b)', replace: subagent}
  - {id: quoted-tool, regex: '`(?P<edit><<tool>>)`', in: code, replace: <<tool>>}
  - {id: question-argument, find: allow_multiple, in: [code, fence], replace: multi_select}
  - {id: rule-link, regex: '\]\((?P<edit>mdc:)', replace: '', partial: true}

forbid:
  - regex: '\b(?P<lacked>ReadLints|SwitchMode|CreatePlan|GenerateImage|CallMcpTool|FetchMcpResource)\b'
    kinds: &text [skill, command, agent, instruction, file]
    message: is a tool that DSH lacks
    hint: &mend say what to do instead in a note or a rule, or waive it under adapt.allow
  - regex: '`(?P<edit>readonly|is_background|cloud_base_branch|environment)(?:`:|: ["`]?(?:true|false|cloud|local))'
    code: argument
    kinds: *text
    message: is not an argument of DSH's subagent tool
    hint: *mend
