# Codex's tools, and its way of naming a skill.

tables:
  tool-name:
    close_agent: interrupt_agent
    exec_command: bash
    request_user_input: ask_user_question
    send_input: send_message
    shell_command: bash
    spawn_agent: subagent
    update_plan: todo_write
    view_image: read_image

rules:
  - {id: patch-tool, find: apply_patch, replace: '`edit`', in: [prose, code]}
  - {id: namespaced-mention, find: '$<<plugin>>:<<skill>>', replace: '`<<skill>>`'}
  - {id: mention, find: '$<<skill>>', replace: '`<<skill>>`', in: [prose, code]}
  - {id: escaped-price, regex: '\$(\$\d)', replace: <<1>>, partial: true, kinds: command}
  - {id: codex-root, regex: '\$\{PLUGIN_ROOT\}|\$PLUGIN_ROOT\b', replace: <<root>>, partial: true}
  - {id: codex-data, regex: '\$\{PLUGIN_DATA\}|\$PLUGIN_DATA\b', replace: <<gen-data>>, partial: true}
  - {id: home-skill, regex: '(?:\$CODEX_HOME|\$\{CODEX_HOME(?::-[^{}]*)?\})/skills/<<skill>>', replace: <<skill.dir>>}

notes:
  - after: [mention, namespaced-mention]
    text: Load a skill that is named below with the `skill` tool.
  - after: patch-tool
    text: "`edit` replaces one exact string in a file and takes no patch; `write` creates a file."

forbid:
  - regex: '\b(?P<lacked>write_stdin|js_repl|tool_search|image_gen)\b|\bapp://'
    in: [prose, code, fence, link, url]
    kinds: [skill, command, agent, instruction, file]
    message: is a tool or a connector that DSH lacks
    hint: say what to do instead in a note or a rule, or waive it under adapt.allow
