# What all dialects share. It comes last, so a dialect's set can claim the same text first.

# Each dialect fills these. A tool is also an ordinary word, and needs context; a tool-name does not.
tables:
  tool: {}
  tool-name: {}
  general-agent:
    general-purpose: general
    generalPurpose: general
    general: general
    shell: general
    Explore: explorer
    explore: explorer
    Plan: explorer

rules:
  # The user's input
  - {id: escaped-input, regex: '\\(\$ARGUMENTS)\b', replace: <<1>>, partial: true, kinds: &invoked [command, skill]}
  - {id: input-word, regex: '\$ARGUMENTS\[(\d{1,3})\]', replace: <<word>>, partial: true, in: &anywhere [prose, code, fence, link, url]}
  - {id: input, regex: '\$ARGUMENTS\b|\$\{ARGUMENTS\}', replace: <<input>>, partial: true, in: *anywhere}
  - {id: escaped-position, regex: '\\(\$\d)', replace: <<1>>, partial: true, if: positional, kinds: *invoked}
  # <<position>> passes over prices, and the arguments of awk programs, functions and scripts.
  - {id: position, regex: '\$(\d)\b', replace: <<position>>, partial: true, in: *anywhere, if: positional, kinds: *invoked}
  - {id: braced-position, regex: '\$\{(\d)\}', replace: <<position>>, partial: true, in: *anywhere, if: positional, kinds: *invoked}

  # Shell lines are left to the model here. The set of a host that runs them claims them first.
  - id: shell-inline
    regex: '(?:^|\s)(?P<edit>!)`[^`]'
    replace: '(run first) '
    in: [prose, fence]
    kinds: *invoked
  - id: shell-fence
    regex: '^([ \t]*)(?P<edit>(`{3,})!)[ \t]*$'
    replace: "(run first)\n<<1>><<3>>bash"
    kinds: *invoked
  - id: include
    regex: '(?:^|[\s(])(?P<edit>@)(?:\.{1,2}/|~/|\$\{?(?:ARGUMENTS|\d|CLAUDE_)|[\w.-]+(?:/[\w.-]+)*\.(?:md|mdc|txt|json|ya?ml|toml|[jt]sx?|py|sh|go|rs)\b)'
    replace: '<<gen-mention>> '
    in: prose
  # These look for the file when they are invoked, and bring nothing if it is not there, so a wider guess does no harm.
  - id: file-mention
    regex: '(?:^|[\s(])(?P<edit>@)(?:\$\{?[a-z]|[\pL\pN_./-]*(?:\.[a-z]|/\B|[a-z]file\b|README|LICENSE))'
    replace: '<<gen-mention>> '
    in: prose
    kinds: *invoked

  # Folders
  - id: plugin-root
    regex: '\$\{(?:(?:CLAUDE|CURSOR|CODEX)_PLUGIN_ROOT(?::?[-?](?:\$\{[^{}]*\}|[^{}])*)?)\}|\$(?:CLAUDE|CURSOR|CODEX)_PLUGIN_ROOT\b'
    replace: <<root>>
    partial: true
    in: *anywhere
  - id: skill-folder
    regex: '\$\{CLAUDE_SKILL_DIR(?::?[-?][^{}]*)?\}|\$CLAUDE_SKILL_DIR\b|\{baseDir\}'
    replace: <<dir>>
    partial: true
    in: *anywhere
  - {id: own-skill-variable, regex: '\$\{SKILL_DIR\}/|\$SKILL_DIR/', replace: <<dir>>/, partial: true, kinds: [skill, file]}
  - {id: project-folder, regex: '\$\{(?:CLAUDE|CURSOR|GEMINI)_PROJECT_DIR(?::?-[^{}]*)?\}|\$(?:CLAUDE|CURSOR|GEMINI)_PROJECT_DIR\b', replace: <<gen-workspace>>, partial: true}
  - {id: data-folder, regex: '\$\{(?:CLAUDE|CURSOR|CODEX)_PLUGIN_DATA(?::?[-?](?:\$\{[^{}]*\}|[^{}])*)?\}|\$(?:CLAUDE|CURSOR|CODEX)_PLUGIN_DATA\b', replace: <<gen-data>>, partial: true}
  - {id: session-id, regex: '\$\{(?:CLAUDE|GEMINI)_SESSION_ID\}|\$(?:CLAUDE|GEMINI)_SESSION_ID\b', replace: <<gen-session>>, partial: true, in: *anywhere}
  - {id: effort, regex: '\$\{CLAUDE_EFFORT\}|\$CLAUDE_EFFORT\b', replace: <<gen-effort>>, partial: true, kinds: [command, skill, agent, instruction]}
  - {id: installed-skill, regex: '(?:~|\$HOME|\$\{HOME\})/\.(?:claude|cursor|codex|gemini|agents)/skills/<<skill>>', replace: <<skill.dir>>}
  # Such a command was written for the skill's folder, where its relative arguments would mean nothing.
  - id: python-module
    regex: '(?:^\s*|[`;&(]\s*|\$ )(?P<edit>python3?) -m (?P<module>[A-Za-z_][\w.]*\w)'
    replace: PYTHONPATH=<<gen-module-folder>> <<python>>
    in: [code, fence]

  # Calls of skills and agents
  - id: skill-argument
    regex: '(?P<edit>skill)(?:: ?|=)["'']<<plugin>>:'
    replace: name
  - id: agent-type
    regex: 'subagent_type(["`]?(?:: ?| ?= ?)["''`]?)(?:<<plugin>>:)?<<agent>>'
    replace: role<<1>><<agent>>
  # An unknown agent of this plugin is left for lint. Another plugin's is found when it is called.
  - {id: unknown-agent-type, regex: 'subagent_type\W{1,5}<<plugin>>:', replace: <<0>>, partial: true, if: delegate}
  - {id: other-agent-type, regex: '(?P<edit>subagent_type)\W{1,5}[a-z][\w-]*:[a-z]', replace: role, partial: true, if: delegate}
  - id: general-agent-type
    regex: 'subagent_type(["`]?(?:: ?| ?= ?)["''`]?)<<general-agent>>'
    replace: role<<1>><<general-agent>>
  - {id: namespaced-call, find: '/<<plugin>>:<<slash>>', replace: /<<slash>>}
  - {id: namespaced-skill, find: '<<plugin>>:<<skill>>', replace: <<skill>>}
  - {id: namespaced-agent, find: '<<plugin>>:<<agent>>', replace: <<agent>>}
  - {id: namespaced-command, find: '<<plugin>>:<<command>>', replace: <<command>>}
  - {id: renamed-call, find: '/<<slash>>', replace: /<<slash>>, in: [prose, code, fence]}
  - {id: renamed-skill, regex: '(?P<edit><<skill>>)[`*]{0,2} skill\b', replace: <<skill>>}
  - {id: named-agent, regex: '[`*](?P<edit><<agent>>)[`*]{1,2} (?:sub)?agents?\b', replace: <<agent>>}
  - {id: mentioned-agent, regex: '(?P<edit><<agent>>)(?:`|\*\*| (?:sub)?agents?\b)', replace: <<0>>, kinds: [skill, command, file]}
  - {id: plugin-server, find: 'mcp__plugin_<<plugin>>_<<server>>__', replace: mcp__<<server>>__, partial: true}
  - {id: renamed-server, find: 'mcp__<<server>>__', replace: mcp__<<server>>__, partial: true}

  # Tools
  # A name that is no ordinary word shows that the other words of its list are tools too.
  - id: tool-list
    regex: '(?:<<tool>>`?(?:,? (?:and|or) |, ?| ?/ ?)`?)+(?:Grep|Glob|<<tool-name>>)\b(?:`?(?:,? (?:and|or) |, ?| ?/ ?)`?<<tool>>\b)*|(?:Grep|Glob|<<tool-name>>)(?:`?(?:,? (?:and|or) |, ?| ?/ ?)`?<<tool>>\b)+'
    each: tool
    in: [prose, code]
    replace: '`<<tool>>`'
  - {id: tool-name, find: <<tool-name>>, replace: '`<<tool-name>>`'}
  - id: tool
    regex: '(?:<<tool>>[`*]{0,2}(?:,? (?:and|or) |, ?| ?/ ?)[`*]{0,2})*<<tool>>[`*]{0,2}[ \xA0]?(?:[Tt]ools?\b|工具)'
    each: tool
    replace: '`<<tool>>`'

notes:
  - after: [input, input-word, position, braced-position]
    kinds: [agent, instruction, file]
    text: "`<arguments>` stands for what the user wrote after the skill's name, or else for the request you are serving; `<argument 1>` is its first word."
  - after: [project-folder, data-folder, session-id]
    kinds: file
    text: The variables that start with `DSH_` are set in every `bash` call. Other tools need their values, so print them there first.
  - after: [agent-type, namespaced-agent, named-agent, mentioned-agent]
    if: delegate
    text: Start this plugin's agents with `<<tool-prefix>>_agent`, which takes `agent` and `prompt`.
  - after: [agent-type, namespaced-agent, named-agent, mentioned-agent]
    unless: delegate
    text: This plugin's agents are skills. To start one, call `subagent` with a prompt that first tells it to load that skill.
  - when: '(?:subagent_type|\brole)\W{1,5}[a-z][\w-]*:[a-z]|\b[a-z][\w-]*:[a-z][\w:-]*\W{1,3}(?:sub)?agent\b'
    if: delegate
    text: Start another plugin's agent with `<<tool-prefix>>_agent`, giving its whole name, `plugin:agent`, as `agent`.
  - when: '\b(?:[Hh]aiku|[Ss]onnet|[Oo]pus)\W{1,3}(?:sub-?)?agents?\b|\bmodel"?(?:: ?"| ?= ?"?)(?:haiku|sonnet|opus|fast)\b|(?:ispatch|[Ss]pawn|[Ll]aunch|ubagent)[^.\n]{0,80}\b(?:cheap|cheaper|cheapest|faster|fastest|capable|stronger|strongest) (?:available )?model\b'
    if: delegate
    text: >-
      To choose a subagent's model, start it with `<<tool-prefix>>_agent` and set `model` to `fast` (Haiku, cheap), `standard` (Sonnet)
      or `strong` (Opus, most capable). A plain subagent is the `agent` named `general-purpose`.
  - after: [agent-type, general-agent-type, other-agent-type]
    text: "`role` is not a tool's argument. It names the agent to start."
  - after: general-agent-type
    text: The roles `general` and `explorer` are a plain `subagent` call; tell an explorer to change no file.
  - when: &subagent '`subagent`|\bsubagent\('
    having: subagent.run_in_background
    text: "`subagent` takes only `description`, `prompt` and `run_in_background`; set that to false when you need the answer before going on."
  - when: *subagent
    lacking: subagent.run_in_background
    text: >-
      `subagent` takes `description`, `prompt` and an optional `cwd`, and always runs in the background, so leave out
      run_in_background. When you need its answer before going on, end your turn: its report starts your next one.
  - when: 'todo_write`?\('
    text: "`todo_write` takes only `todos`, the whole list. It has no ids, owners or dependencies, so keep those in each item's text."
  - when: '\bweb_fetch\b'
    lacking: web_fetch
    text: If you have no `web_fetch`, fetch the page with `curl` in `bash`, or use `web_search`.
  - when: '\bask_user_question\b'
    lacking: ask_user_question
    text: If you have no `ask_user_question`, ask in your reply and wait for the answer.
  - when: '\.(?:claude|cursor|codex|gemini)/skills(?:$|[^\w-])'
    text: DSH loads a project's skills from `.dsh/skills`, and the user's from the same folder in its home, by default `~/.dsh/skills`. It reads no other host's folder.

forbid:
  - regex: '\$\{?(?P<edit>(?:CLAUDE|CURSOR|CODEX)_(?:PLUGIN|SKILL|PROJECT|SESSION|EFFORT|ENV|PLAN|CODE)\w*)'
    kinds: &text [skill, command, agent, instruction, file]
    message: is not set in DSH
    hint: &mend rewrite it with a rule, explain it in a note, or waive it under adapt.allow
  # These are seldom set at home either, so a text that gives a default works as it is.
  - regex: '\$\{?(?P<edit>(?:CLAUDE|CURSOR|CODEX)_(?:CONFIG|HOME)\w*)(?:$|[^\w:-]|:[^-=])'
    kinds: *text
    message: is not set in DSH
    hint: *mend
  - regex: '\b(?:CLAUDE|CURSOR|CODEX)_SKILL_DIR\b'
    kinds: script
    unless: hooks
    message: is not set when the model runs this script
    hint: set it in the command that runs the script, with a rule, or waive it under adapt.allow
  # adapt/hostfolder.go tells the host's own files there from a plugin's state.
  - regex: '(?:^|[^\w.])(?P<edit>\.(?:claude|cursor|codex|gemini))(?:[/"''`}]|\s|$)'
    message: is another host's folder, which DSH does not read
    hint: say what to do in DSH with a rule or an override, or waive it under adapt.allow
  - regex: '\$\{ARGUMENTS[:[][^}]*\}|\$ARGUMENTS\[[^]]*\]'
    code: placeholder
    kinds: *text
    message: is a form of the input that nothing fills in
    hint: rewrite it as <<input>> with a rule
  - regex: '\$\{?(?:(?:CLAUDE|CURSOR|CODEX)_(?:PLUGIN_ROOT|SKILL_DIR)|ARGUMENTS|extensionPath)\b\}?|\{baseDir\}'
    code: placeholder
    kinds: unadapted
    message: is in a file that a document sends the model to, where nothing fills it in
    hint: add the file to adapt.files, or waive this under adapt.allow
  - regex: '\$\{user_config\.[^{}<]*\}'
    code: placeholder
    kinds: *text
    message: is not filled in, as only a declared setting that is no secret is, and only in a document's body
    hint: *mend
  - regex: '\bsubagent_type\b'
    code: argument
    kinds: *text
    message: is not an argument of DSH's subagent tool, and names no agent of this plugin here
    hint: *mend
  - regex: '`(?P<called>\w+)`(?: tool| call)? with `?(?P<edit>\w+)`?(?:: |=)'
    code: argument
    kinds: *text
    message: &lacked is not an argument of that tool in DSH
    hint: *mend
  - regex: '\b(?P<called>subagent|skill|ask_user_question|todo_write|web_fetch|web_search)\(\{? ?(?:[^()]*, )?(?P<edit>\w+)(?:: |=)'
    code: argument
    kinds: *text
    message: *lacked
    hint: *mend
