# Subagents. A brief names a role, and the router picks the model. The roles are those of host/tables.json.

tables:
  role:
    bug-fix: bug-fix
    feature: feature
    hillclimb: hillclimb
    how-explainer: how explainer
    how-explorer: how explorer
    perf-issue: perf-issue
    refactoring: refactoring
    why-investigators: why investigators
    why-synthesizer: why synthesizer

rules:
  # The arguments that how and why list for each subagent
  - {id: type-item, find: "`subagent_type`: `generalPurpose`", replace: Call `subagent`., expect: 6}
  - {id: model-item, regex: '`model`: your configured <<role>> model .*', replace: "Open the brief with `Role: <<role>>`.", expect: 5}
  - {id: critic-item, regex: '`model`: one model from .*', replace: "Open the brief with `Role: how critics`.", expect: 1}
  - id: read-only-item
    regex: '`readonly`: `(?:true`|false` \(agent mode\).*)'
    replace: Say "do not edit files" in the brief, and confirm with `git status` when it returns.
    expect: 6

  # Models
  - {id: playbook-model, regex: 'using your configured <<role>> model \([^)]*\)', replace: "(`Role: <<role>>`)", expect: 5}
  - {id: critics, regex: 'one architectural critic per model [^)]*\)', replace: a panel of architectural critics, expect: 1}
  - id: architect-runners
    regex: 'Use your configured architect runners .*'
    replace: "The runners are a panel. Open each brief with `Role: architect runners`, in place of arena's role."
    expect: 1
  - id: arena-runners
    regex: 'Use `arena runners` from .*?`\. Spawn more'
    replace: "They are a panel, and each brief opens with `Role: arena runners`. Spawn more"
    expect: 1
  - {id: arena-one-model, find: Same model N times, replace: "Use `Role: feature`, which is not spread over models,", expect: 1}
  - id: arena-judge
    regex: 'choose one model from the `arena cross-judge pool`.*? on that model\.'
    replace: 'start one judge with `subagent`. Open its brief with `Role: arena cross-judge pool`, and say "do not edit files".'
    expect: 1
  - id: swarm-workers
    regex: 'Pick the worker model from .*'
    replace: "Open each brief with `Role: swarm workers`. To race models against each other, use the panel role `Role: arena runners`."
    expect: 1
  # The candidates must not see the word "arena".
  - id: eval-candidates
    regex: '(?P<edit>Each works in) its own sanitized dir'
    replace: "Open each brief with `Role: architect runners`, a panel whose name keeps the blind. Each works in"
    expect: 1
  - {id: recall-miners, find: "on a fast, cheap model", replace: "(`Role: how explorer`)", expect: 1}
  - id: trail-reviewer
    regex: 'subagent (?P<edit>on a different model family from the one that did the work)'
    replace: "(`Role: interrogate reviewers`), for a view from another model than yours"
    expect: 1
  - {id: other-model-retry, find: retry on a different model, replace: "retry as `Role: hardest tasks`", expect: 1}
  - {id: plan-models, regex: 'Pass `model:` explicitly .*', replace: "Open each brief with `Role: how explorer`.", expect: 1}
  - {id: interrogate-count, find: one reviewer per configured model, replace: a panel of reviewers, expect: 1}
  - {id: runner-models, find: each on a different model, replace: spread over the available models, files: skills/architect, expect: 1}

  # Named agents
  - id: plan-agent
    regex: 'Prefer `subagent_type: "poteto-agent"`.*'
    replace: Use `subagent`, and put the body of `<<root>>/agents/poteto-agent.md` before the task in its prompt.
    expect: 1
  - id: named-agent
    find: 'Spawn `Task` with `subagent_type: "Comment Sicko"`'
    replace: "Call `subagent`, and begin its prompt with `Role: review` and the body of `<<root>>/agents/comment-sicko.md`"
    expect: 1

  # Tools
  - {id: todo-list, find: todolist, replace: "`todo_write` list", expect: 9}
  - {id: background, find: " with `run_in_background: true`,", replace: ",", files: skills/arena, expect: 1}
  - {id: cancel, find: cancel any nested subagents, replace: stop any nested subagents with `interrupt_agent`, expect: 1}
  - {id: search-verbs, regex: '\b(?P<edit>Glob|Grep|Read) (?:for (?:relevant|key)|to (?:find|understand the actual))', each: tool, replace: "`<<tool>>`", files: skills/how, expect: 5}
  - {id: shell-calls, find: "(Shell, Grep, MCP", replace: "(`bash`, `grep`, MCP", expect: 3}
  - id: mcp-discovery
    regex: 'list the available MCPs from the Cursor environment.*'
    replace: list the MCP servers that you have. Their tools are named `mcp__<server>__<tool>`, and subagents get them too.
    expect: 1

notes:
  - when: '`Role: '
    text: >-
      Write `Role: …` on a line of its own in the subagent's prompt. A router picks the model from it, so never pass
      `provider`, `model` or `reasoning_effort`. Start independent subagents in one message; each reports when it ends.
  - when: '\bpanel\b'
    text: >-
      A panel's members share one role, and the router spreads them over its models. Unless told how many, call
      `pstack_roles` without arguments: start one for each route pinned to that role, or else one for each in the pool,
      but at least two and at most four.
  - when: '\bpanel\b|(?:different|another|several) models?\b'
    files: ["skills/*/SKILL.md", skills/poteto-mode/playbooks]
    text: >-
      Subagents may end up on the same model. To name one's model, call `pstack_roles` without arguments and take its
      `route` from `subagents`, never its own word. If the models did not differ, say so, and that /setup-pstack can add some.
  - when: 'every resume|go back to the owner'
    text: >-
      Resume a subagent with `send_message`, which it gets once its current turn ends. Stop that turn with `interrupt_agent`.
      `list_agents` shows which are running, and wakes none.
  # The releases whose subagents always run in the background all limit their depth and number.
  - when: '[Ss]ub-coordinator|nested subagents|[Oo]ne subagent per PR|parallel workers'
    lacking: subagent.run_in_background
    text: >-
      By default only the main session can start subagents, and eight run at once. So keep the tree flat: start the workers
      and reviewers yourself, and start the next as each reports. If the work needs more levels, ask the user to set
      "Maximum recursion depth" to 3 under Plugins, Subagent.

forbid:
  - regex: '\b(?:claude|grok|gemini|composer)-[\w.-]*\d[\w.-]*|\bgpt-\d[\w.-]*|inherit-parent|pstack-models|your configured [\w-]+ model'
    kinds: &text [skill, agent, file]
    message: chooses a model, which is the router's job
  - {regex: 'generalPurpose|readonly (?:judge|strips)|Ask mode|\bTask (?:tool|schema)', kinds: *text, message: is part of Cursor's Task tool}
