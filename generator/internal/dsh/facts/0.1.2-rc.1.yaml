# Written by `make facts` from the running release, and held against it by a test.
# docs/architecture.md says which keys are kept as they are edited here.
version: 0.1.2-rc.1
ran: true
gate: none
node: '^22.19.0 || >=24.0.0'
cordis: ^4.0.2
schemastery: ^3.18.1
displayMetadata: false
patchList: false
lspPackages: [
  '@deepseek-ai/dsh-lsp@0.0.1-rc.1', '@deepseek-ai/dsh-lsp-stdio@0.0.1-rc.5', '@deepseek-ai/dsh-tool-lsp@0.0.1-rc.1',
]
defaultModel: deepseek-v4-flash
models: [deepseek-v4-flash, deepseek-v4-flash-vision-exp, deepseek-v4-pro]

tools: [
  ask_user_question, bash, cordis_define, cordis_inspect_list, cordis_inspect_query, cordis_inspect_self, cordis_run,
  cordis_stop, cordis_undefine, create_goal, edit, exit_plan_mode, get_goal, glob, grep, interrupt_agent, job_kill,
  job_list, job_output, list_agents, list_subagent_models, lsp, pwsh, ralph, read, read_image, run_code,
  schedule_create, schedule_delete, schedule_list, send_message, session_event_read, session_event_search,
  session_event_trace, session_search, session_trace, skill, spawn_teammate, str_replace_editor, subagent,
  subagent_fork, team_task_create, team_task_get, team_task_list, team_task_update, terminal_close, terminal_list,
  terminal_open, terminal_read, terminal_send, terminal_signal, todo_write, update_goal, wait_agent, web_fetch,
  web_search, workflow, write,
]
defaultTools: [
  bash, create_goal, edit, exit_plan_mode, get_goal, glob, grep, interrupt_agent, job_kill, job_list, job_output,
  list_agents, ralph, read, read_image, send_message, skill, subagent, subagent_fork, todo_write, update_goal,
  web_fetch, web_search, workflow, write,
]
writeTools: [edit, str_replace_editor, write]
toolArguments:
  ask_user_question: [questions]
  bash: [command, description, justification, run_in_background, sandbox_permissions, timeoutMs, workdir]
  cordis_define: [code, name, plugin, purpose]
  cordis_inspect_list: []
  cordis_inspect_query: [input, method, platform, provider]
  cordis_inspect_self: [packageId, pluginId]
  cordis_run: [mode, packageId, pluginId]
  cordis_stop: [pluginId]
  cordis_undefine: [pluginId]
  create_goal: [max_goal_rounds, objective]
  edit: [file_path, justification, new_string, old_string, replace_all, sandbox_permissions]
  exit_plan_mode: [plan]
  get_goal: []
  glob: [path, pattern]
  grep: [include, path, pattern]
  interrupt_agent: [agent_id]
  job_kill: [job_id, reason]
  job_list: []
  job_output: [job_id, timeout_ms, wait]
  list_agents: [scope]
  ralph: [maxRounds, objective]
  read: [file_path, limit, offset]
  read_image: [file_path]
  run_code: [code, description]
  send_message: [agent_id, message]
  skill: [name]
  str_replace_editor: [command, file_text, insert_line, new_str, old_str, path, view_range]
  subagent: [description, prompt, run_in_background]
  subagent_fork: [description, prompt, run_in_background]
  todo_write: [todos]
  update_goal: [action, blocked_reason, goal_id, max_goal_rounds, objective, revision]
  web_fetch: [url]
  web_search: [queries]
  workflow: [args, meta, script]
  write: [content, file_path, justification, sandbox_permissions]

hostServices: [
  agentDefaultModel, agentLoop, agentPresets, agentTeams, agents, appExit, appReady, approval, attachments,
  authorization, clientModules, cmdlineArgs, codeRuntime, commands, compaction, connection, cordisInspect, credentials,
  credentialsController, deepseekLlmApiExtensions, directoryPicker, directoryPickerController, dshHomePath,
  dynamicCordisRunner, e2b, fileReferences, fs, goals, headlessStartup, hmr, inspector, invariants, jobs,
  launchEnvironment, llm, loader, lsp, messageFeedback, permissionPresets, planMode, pluginInventory, sandbox,
  sandboxPolicy, sessionController, sessionFileReferences, sessionPersistence, sessionProjectionCache,
  sessionProjections, sessionQuery, sessionReferenceResolver, sessionSkillCatalog, sessionTelemetry, sessionTitle,
  sessions, settings, settingsController, shell, shellEnv, skills, spillStore, storage, storageDomain,
  subagentModelSelection, subagents, subprocess, systemPrompt, terminals, timer, tokenMeter, toolResultPruner, tools,
  typert, typertGateway, userQuestions, web, webRuntime, webServer, webStartup, webhookRuntime, workflowEngine,
  workspaceController, workspaceRegistry,
]
clientServices: [
  chatFileMentions, commandUi, connection, conversation, cordisInspect, dynamicCordisRunner, inputTriggers, layout,
  loader, locale, modelDirectories, modules, remote, sessionLogDownload, sessions, settingsSchema, settingsScope, slots,
  theme, timer, typert, uiConversation, uiRenderer, uiSession, uiWorkspace, workspaces,
]
clientModules: [
  '@deepseek-ai/cordis', '@deepseek-ai/dsh-client-store', '@deepseek-ai/dsh-client-ui-primitives',
  '@deepseek-ai/dsh-client-ui-slots', react, react-dom, react-dom/client, react/jsx-runtime,
]
slots: [
  conversation, conversation.approval.detail, conversation.chat.assistant-actions, conversation.chat.commandview,
  conversation.chat.node, conversation.chat.turnTail, conversation.composer, conversation.composer.bar,
  conversation.composer.dock, conversation.details.tool, conversation.hero.agentPreset, conversation.hero.brand.mark,
  conversation.hero.workspace, conversation.hero.workspace.directoryFlow, conversation.input.attachments,
  conversation.input.dock, conversation.input.left, conversation.input.model, conversation.input.overlay,
  conversation.input.plan, conversation.input.right, conversation.message.images, conversation.session,
  conversation.session.header, conversation.session.header.actions, conversation.session.header.lineage,
  conversation.session.header.utilities, conversation.trajectory.images, conversation.view, details, root,
  settings.action, settings.close, settings.general.item, settings.header, settings.models.footer,
  settings.models.provider-card, settings.onboarding, settings.plugin.item, settings.plugins.tab, settings.section,
  settings.trigger, shell.overlay, sidebar, sidebar.brand.mark, sidebar.brand.name, sidebar.footer.action,
  sidebar.settings, sidebar.workspaces, sidebar.workspaces.directoryFlow, tool.call.toolview, tool.view.cordis,
]

commands: [compact, export, feedback, goal, model, permission, plan]
rows: [
  agent, agent-default-model, agent-instructions, agent-loop, agent-presets, api-remotes, approval, attachment-local,
  bash-sandbox, client-hmr, code-runtime, command-compact, command-feedback, command-goal, commands, compaction-basic,
  connection, cordis-client-runner, cordis-host-runner, credentials, deepseek-llm-api-extensions, directory-picker,
  file-reference-local, fs-observation-policy, fs-sandbox, goal, goal-round-driver, headless-runner, headless-startup,
  hmr, include, jobs, llm, llm-deepseek, llm-pi-ai, llm-retry, locale, message-feedback, modules, permission, plan-mode,
  plugin-inventory, plugin-package-inventory-deepseek, pwsh-sandbox, repeat-tool-reminder, sandbox, sandbox-policy,
  session, session-checkpoint-policy, session-controller, session-log-deepseek, session-log-download,
  session-persistence-jsonl, session-projection, session-projection-cache, session-query-sqlite, session-reference,
  session-stats, session-telemetry-otel, session-title, session-title-llm, session-turn-outline, settings,
  settings-controller, shell-env, skill, skill-badge, skill-filesystem, spill-local, spill-policy, storage,
  storage-domain, storage-json, subagent, subagent-fork-in-process, subagent-model-selection-settings,
  subagent-spawn-in-process, subprocess, system-prompt, timeout-policy, timer, token-meter, tool-bash, tool-fs,
  tool-fs-search, tool-goal, tool-jobs, tool-pwsh, tool-ralph, tool-result-pruner, tool-skill, tool-str-replace-editor,
  tool-subagent, tool-subagent-control, tool-subagent-fork, tool-subagent-list-agents, tool-todo, tool-web,
  tool-workflow, tools, typert, typert-gateway, typert-loader, ui-agent-preset, ui-approval, ui-attachment,
  ui-brand-official, ui-chat, ui-commands, ui-conversation, ui-cordis, ui-deliverables, ui-goal, ui-input-trigger,
  ui-jobs, ui-layout, ui-message-feedback, ui-model-selection, ui-permission, ui-plan, ui-reference, ui-renderer,
  ui-schedule, ui-session, ui-settings, ui-settings-general, ui-settings-models, ui-settings-plugin-inventory,
  ui-settings-plugins, ui-sidebar, ui-skill, ui-subagent, ui-theme, ui-tool, ui-trajectory, ui-user-questions,
  ui-workflow-run, ui-workspace, user-questions, web, web-fetch-http, web-runtime, web-search-deepseek, web-startup,
  webserver, workflow-worker-thread, workspace, workspace-controller,
]
