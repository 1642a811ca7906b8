# Intent Formation: upstream's policy in the system prompt, and its state server bound to each session.
spec: 1
name: intent
package:
  name: dsh-intent-formation
  version: 0.1.0
  title: {en: Intent Formation, zh: 意图形成}
  description:
    en: Has the agent settle what you want before costly work, and keeps that intent in local, per-session state.
    zh: 让智能体在高成本工作之前先弄清你的意图，并把它保存在按会话隔离的本地状态中。
  license: Apache-2.0
  readme: README.md
  notice: >-
    The policy text and the state server are Intent Formation's (https://github.com/rrrrrredy/intent-loop), unchanged.
    Their LICENSE, NOTICE and THIRD_PARTY_NOTICES.md are in payload/plugins/intent-formation-state.
dsh: auto
source:
  git: https://github.com/rrrrrredy/intent-loop
  commit: 78813ac0910c3463379e1b28bb00dc38dd6482d2
  dialect: none
payload:
  include:
    - packages/intent-formation/src/policy.mjs
    - plugins/intent-formation-state/dist/intent-formation-server.mjs
    - plugins/intent-formation-state/LICENSE
    - plugins/intent-formation-state/NOTICE
    - plugins/intent-formation-state/THIRD_PARTY_NOTICES.md
mcp:
  servers:
    intent:
      command: node
      args: ["${DSH_PLUGIN_ROOT}/plugins/intent-formation-state/dist/intent-formation-server.mjs"]
      env: {INTENT_FORMATION_DATA_DIR: "${DSH_PLUGIN_DATA}"}
      cwd: .
      tools: [
        intent_start, intent_show, intent_add_explicit, intent_add_inference, intent_add_evidence, intent_correct,
        intent_mark_unknown, intent_mark_disagreement, intent_feedback, intent_invalidate, intent_set_mode,
        intent_export, intent_import, intent_delete_record, intent_forget,
      ]
      session:
        arguments: {task_id: id, cwd: workspace, project_root: none, host_session_id: none}
        idPrefix: "dsh:"
        data: intent-formation/v1
        bareNames: true
        result: structured
config:
  dataDir: {type: path} # The server's setting, named here as host/index.ts reads it too.
host:
  entry: host/index.ts
  inject: [systemPrompt, tools]

tests:
  a statement is kept for the session, until the policy is turned off:
    steps:
      - {user: Plan my trip., sent: Call intent_start before you save the first one}
      - {tool: intent_start}
      - {tool: intent_add_explicit, args: {statement: Travel by train, role: desired_outcome}}
      - {tool: intent_show, returns: Travel by train}
      - {tool: intent_set_mode, args: {mode: "off"}}
      - {user: Go on., sent: {lacks: Call intent_start before you save the first one}}
  another session sees none of it:
    steps:
      - {tool: intent_start}
      - {tool: intent_show, returns: {lacks: Travel by train}}
