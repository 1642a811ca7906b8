# Gemini CLI's tools, and the forms of its command prompts.

tables:
  tool:
    replace: edit
  # Some of these are also common names of functions, so fences keep them.
  gemini-tool:
    activate_skill: skill
    ask_user: ask_user_question
    google_web_search: web_search
    grep_search: grep
    list_directory: glob
    read_file: read
    read_many_files: read
    search_file_content: grep
    write_file: write
    write_todos: todo_write
  tool-name:
    run_shell_command: bash

rules:
  - {id: args, regex: '\{\{args\}\}', replace: <<input>>, partial: true, in: [prose, code, fence, link, url], kinds: command}
  - {id: shell-block, regex: '(?P<edit>!)\{[^}]', replace: <<gen-shell-line>>, partial: true, kinds: command}
  - {id: file-block, regex: '(?P<edit>@)\{[^}]', replace: <<gen-mention>>, partial: true, kinds: command}
  - {id: extension-root, find: '${extensionPath}', replace: <<root>>}
  - {id: path-separator, regex: '\$\{(?:/|pathSeparator)\}', replace: /, partial: true}
  - {id: workspace-root, find: '${workspacePath}', replace: <<gen-workspace>>}
  - {id: installed-extension, regex: '(?:~|\$HOME|\$\{HOME\})/\.gemini/extensions/<<plugin>>', replace: <<root>>}
  - {id: gemini-server, regex: '\b(?P<edit>mcp_<<server>>_)[A-Za-z*]', replace: mcp__<<server>>__, partial: true}
  - {id: gemini-multi-select, regex: '(?P<edit>multiSelect)["`*:]{1,3} ?`?(?:true|false)', replace: multi_select}
  - {id: gemini-tool, find: <<gemini-tool>>, replace: '`<<gemini-tool>>`', in: [prose, code]}

notes:
  - when: '\bask_user_question\b'
    text: "`ask_user_question` takes `questions`, each with `id`, `question`, and optionally `header`, `options` and `multi_select`. It has no `type`: give options for a choice or a yes and no, and none for free text."
  - when: '\benter_plan_mode\b'
    text: You cannot enter plan mode yourself; only the user can. Where told to, plan without changing files, and call `exit_plan_mode` only if the user turned it on.

forbid:
  - regex: '\b(?P<lacked>save_memory)\b'
    kinds: [skill, command, agent, instruction, file]
    message: is a tool that DSH lacks
    hint: say what to do instead in a note or a rule, or waive it under adapt.allow
  - regex: '\{\{args\}\}'
    code: placeholder
    kinds: [skill, agent, instruction, file]
    message: is only filled in for a command
    hint: rewrite it as <<input>> with a rule
