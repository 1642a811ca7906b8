# How the roles are started, and what keeps each to its phase.

rules:
  - {id: role-call, regex: '`?subagent_type: "?(?:<<plugin>>:)?<<agent>>\b"?`?', replace: "`agent: <<agent>>` (a call of `ars_agent`, in place of `subagent`)"}
  - {id: role-file, regex: '`?subagent_type: "?(\w+_agent)"?`?', replace: "a prompt that reads the role file `<<1>>.md`"}
  - {id: model-floor, find: "`opus` frontmatter floor", replace: minimum model}
  - {id: compliance-call, regex: 'via the Agent tool with `model: \w+` or higher \([^)]*\)', replace: "with `ars_agent`"}
  # This changes nothing. Its count makes `gen update` say when agents.writes no longer has every role of the manifest.
  - {id: fenced-roles, regex: '"allowed_write_globs": \[', replace: <<0>>, partial: true, files: scripts/ars_phase_scope_manifest.json, expect: 23}
  - {id: manifest, regex: '.+', replace: <<0>>, partial: true, in: [prose, url], files: scripts/ars_phase_scope_manifest.json}

notes:
  - files: [deep-research, academic-*]
    kinds: skill
    text: >-
      Start this plugin's agents with `ars_agent`, which takes `agent` and `prompt`.
      Put all that an agent needs in its prompt, as it cannot ask the user. `pipeline_orchestrator_agent` is you: read its file when a step needs it.
  - when: '\bPreToolUse\b'
    kinds: skill
    text: >-
      An agent of one phase, when `ars_agent` starts it, has no shell and may write only in the workspace's folders for that phase,
      such as `phase2_investigation/`. Run for it any command that its answer asks for. No guard holds a role that you play yourself.
  - when: ARS_MODEL_TIERING
    files: [deep-research, academic-*, shared]
    text: Ignore model tiers, and run every role on the session's model.
