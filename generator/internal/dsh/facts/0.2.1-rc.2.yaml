# Written by `make facts` from the running release, and held against it by a test.
# docs/architecture.md says which keys are kept as they are edited here.
version: 0.2.1-rc.2
ran: true
gate: engines
changes:
  - from: 0.2.1-rc.3
    node: '>=24.9.0'
node: '^22.19.0 || >=24.0.0'
cordis: ^4.0.4
schemastery: ^3.18.4
displayMetadata: true
patchList: true
lspPackages: [
  '@deepseek-ai/dsh-lsp@0.0.1-rc.1', '@deepseek-ai/dsh-lsp-stdio@0.0.1-rc.5', '@deepseek-ai/dsh-tool-lsp@0.0.1-rc.1',
]
defaultModel: deepseek-flash
models: [deepseek-flash, deepseek-v4-pro]

tools: [
  ask_user_question, bash, cordis_inspect_list, cordis_inspect_query, create_goal, create_worktree, edit,
  exit_plan_mode, get_goal, glob, grep, interrupt_agent, job_kill, job_list, job_output, list_agents,
  list_mcp_resource_templates, list_mcp_resources, list_subagent_models, load_workspace_dependencies, lsp,
  plugin_manager, present, pwsh, ralph, read, read_image, read_mcp_resource, run_code, schedule_create, schedule_delete,
  schedule_list, schedule_update, send_message, session_event_read, session_event_search, session_event_trace,
  session_search, session_trace, skill, spawn_teammate, str_replace_editor, subagent, subagent_fork, team_task_create,
  team_task_get, team_task_list, team_task_update, terminal_close, terminal_list, terminal_open, terminal_read,
  terminal_send, terminal_signal, todo_write, update_goal, wait_agent, web_fetch, web_search, workflow,
  working_directory, write,
]
defaultTools: [
  bash, create_goal, edit, exit_plan_mode, get_goal, glob, grep, interrupt_agent, job_kill, job_list, job_output,
  list_agents, read, read_image, send_message, skill, subagent, subagent_fork, todo_write, update_goal, web_fetch,
  web_search, workflow, working_directory, write,
]
writeTools: [edit, str_replace_editor, write]
toolArguments:
  ask_user_question: [questions]
  bash: [command, description, justification, run_in_background, sandbox_permissions, timeoutMs, workdir]
  cordis_inspect_list: []
  cordis_inspect_query: [input, method, platform, provider]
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
  plugin_manager: [acceptRisk, action, approvedBuilds, enabled, limit, offset, registry, runtimeVersion, target]
  present: [files]
  read: [file_path, limit, offset]
  read_image: [file_path]
  run_code: [code, description, justification, sandbox_permissions, timeoutMs]
  schedule_create: [after_seconds, at, cron, daily, every_seconds, prompt, title, weekly]
  schedule_delete: [id]
  schedule_list: []
  schedule_update: [at, cron, daily, every_seconds, id, prompt, title, weekly]
  send_message: [agent_id, message]
  skill: [name]
  subagent: [cwd, description, prompt]
  subagent_fork: [cwd, description, prompt]
  todo_write: [todos]
  update_goal: [action, blocked_reason, goal_id, max_goal_rounds, objective, revision]
  web_fetch: [url]
  web_search: [queries]
  workflow: [args, meta, run_in_background, script]
  working_directory: [cd]
  write: [content, file_path, justification, sandbox_permissions]

hostServices: [
  accountController, agentDefaultModel, agentLoop, agentPresets, agentTeams, agents, appExit, appReady, approval,
  attachments, authorization, browserUse, clientModules, cmdlineArgs, commands, compaction, computerUse, configEditor,
  connection, cordisInspect, cotTranslation, credentials, credentialsController, deepseekAccount,
  deepseekLlmApiExtensions, directoryPicker, directoryPickerController, dshHomePath, dynamicCordisRunner,
  fileReferences, fileUploads, fs, goals, headlessStartup, hmr, inspector, jobController, jobs, launchEnvironment, llm,
  loader, lsp, mcpResources, messageFeedback, otel, permissionPresets, planMode, pluginInventory, pluginManager,
  pluginMarket, pluginPackages, pluginRegistryProbe, productAnalytics, productTelemetry, profileContext, ptcRuntime,
  remoteAccess, sandbox, sandboxPolicy, schedule, sessionController, sessionFeedback, sessionFileReferences,
  sessionPersistence, sessionProjectionCache, sessionProjections, sessionQuery, sessionReferenceResolver,
  sessionSkillCatalog, sessionTelemetry, sessionTitle, sessions, settings, settingsController, shell, shellEnv, skills,
  speechController, speechToText, spillStore, ssh, storage, storageDomain, subagentModelSelection, subagents,
  subprocess, systemPrompt, terminalController, terminals, timer, tokenMeter, toolResultPruner, tools, translator,
  typert, typertGateway, userQuestions, web, webApp, webServer, webStartup, webhookRuntime, workflowEngine,
  workingDirectory, workspaceChanges, workspaceController, workspaceFiles, workspaceRegistry, worktrees,
]
clientServices: [
  chatFileMentions, commandUi, configForms, connection, conversation, cordisInspect, documentPreviews,
  dynamicCordisRunner, feedbackUi, fileUpload, inputTriggers, jobs, layout, loader, locale, modelDirectories, modules,
  pluginNavigation, remote, remoteAccess, resources, sessionLogDownload, sessions, settingsSchema, shortcuts,
  sidebarRight, sidebarRightTabs, slots, theme, timer, typert, uiConversation, uiRenderer, uiSession, uiWorkspace,
  userQuestionPanels, webTerminals, workspaces,
]
clientModules: [
  '@deepseek-ai/cordis', '@deepseek-ai/dsh-client-store', '@deepseek-ai/dsh-client-ui-dockkit',
  '@deepseek-ai/dsh-client-ui-primitives', '@deepseek-ai/dsh-client-ui-slots', '@tanstack/react-virtual', react,
  react-dom, react-dom/client, react/jsx-runtime, zod,
]
slots: [
  conversation.approval.detail, conversation.chat.assistant-actions, conversation.chat.commandview,
  conversation.chat.flow, conversation.chat.message.images, conversation.chat.node, conversation.chat.reasoning.body,
  conversation.chat.reasoning.content, conversation.chat.turnTail, conversation.chat.user.content,
  conversation.chat.user.images, conversation.composer, conversation.composer.bar, conversation.composer.dock,
  conversation.content, conversation.header, conversation.header.leading, conversation.hero.agentPreset,
  conversation.hero.brand.mark, conversation.hero.options, conversation.hero.workspace,
  conversation.hero.workspace.directoryFlow, conversation.images.content, conversation.input.activity,
  conversation.input.attachments, conversation.input.dock, conversation.input.left, conversation.input.model,
  conversation.input.model.label, conversation.input.overlay, conversation.input.permission, conversation.input.plan,
  conversation.input.right, conversation.plan-review.actions, conversation.session, conversation.session.header,
  conversation.session.header.actions, conversation.session.header.corner, conversation.session.header.lineage,
  conversation.session.header.utilities, conversation.trajectory.images, conversation.user.text,
  conversation.user.text.node, conversation.view, deliverables.file.actions, deliverables.review.file.actions, main,
  main.conversation, plugins.add.actions, plugins.bundle.activation, plugins.bundle.config, plugins.detail.actions,
  plugins.detail.badge, plugins.detail.section, plugins.item, plugins.row.config, plugins.tab, rightbar,
  rightbar.session, root, settings.action, settings.close, settings.general.item, settings.header, settings.launcher,
  settings.models.footer, settings.models.provider-card, settings.models.sign-in, settings.onboarding,
  settings.plugins.tab, settings.section, settings.trigger, shell.bottom, shell.leading, shell.overlay,
  shell.quota-notice, sidebar, sidebar.brand.mark, sidebar.brand.name, sidebar.chat.conversation, sidebar.footer.action,
  sidebar.panellist, sidebar.right.pane.tab, sidebar.right.pane.tab.title, sidebar.right.tab.document,
  sidebar.right.tab.document.action, sidebar.right.tab.document.actions, sidebar.right.tab.document.office.pdf,
  sidebar.right.tab.document.unpreviewable, sidebar.right.tab.files.actions, sidebar.right.tab.guide,
  sidebar.right.tab.guide.entry, sidebar.right.tab.menu.item, sidebar.session.row.hover, sidebar.session.row.leading,
  sidebar.settings, sidebar.toggle.badge, sidebar.workspaces, sidebar.workspaces.directoryFlow,
  sidebar.workspaces.session.menu.item, sidebar.workspaces.session.row.action, tool.call.images, tool.call.toolview,
  tool.view.cordis, workspace.toast, workspace.toast.content,
]

commands: [compact, export, feedback, file, goal, model, permission, plan]
rows: [
  account-controller, agent, agent-default-model, agent-instructions, agent-loop, agent-preset-registry, api-remotes,
  approval, attachment-local, authorization, bash-sandbox, client-hmr, command-compact, command-feedback, command-goal,
  commands, compaction-basic, config-editor, connection, cordis-client-runner, cordis-host-runner,
  cordis-inspect-providers, credentials, deepseek-account, deepseek-llm-api-extensions, desktop-product-telemetry,
  directory-picker, file-reference-local, file-upload, fs-observation-policy, fs-sandbox, goal, goal-round-driver,
  harness-dev-context, headless-runner, headless-startup, hmr, image-offload, include, job-controller, jobs, llm,
  llm-deepseek, llm-deepseek-account, llm-pi-ai, llm-retry, locale, mcp-resources, message-feedback, modules,
  office-to-pdf, open-in-app, otel, permission, plan-mode, plugin-inventory, plugin-manager,
  plugin-package-inventory-deepseek, preset-cordis, preset-minimal, preset-ptc, preset-standard, product-analytics,
  ptc-runtime, pwsh-sandbox, remote-access, repeat-tool-reminder, resources, sandbox, sandbox-policy, schedule, session,
  session-checkpoint-policy, session-controller, session-log-deepseek, session-log-download, session-persistence-jsonl,
  session-projection, session-projection-cache, session-query-sqlite, session-reference, session-stats,
  session-telemetry-otel, session-title, session-title-llm, session-turn-outline, settings, settings-controller,
  shell-env, shortcuts, skill, skill-filesystem, spill-local, spill-policy, storage, storage-domain, storage-json,
  subagent, subagent-fork-in-process, subagent-model-selection-settings, subagent-spawn-in-process, subprocess,
  system-prompt, terminal-controller, timeout-policy, timer, token-meter, tool-bash, tool-fs, tool-fs-search, tool-goal,
  tool-jobs, tool-plugin-manager, tool-pwsh, tool-result-pruner, tool-skill, tool-subagent, tool-subagent-control,
  tool-subagent-fork, tool-subagent-list-agents, tool-todo, tool-web, tool-workflow, tool-working-directory, tools,
  typert, typert-gateway, typert-loader, ui-agent-preset, ui-approval, ui-attachment, ui-brand-official, ui-chat,
  ui-commands, ui-conversation, ui-cordis, ui-deepseek-model-label-1017, ui-deliverables, ui-goal, ui-input-trigger,
  ui-jobs, ui-layout, ui-message-feedback, ui-model-selection, ui-open-in-app, ui-permission, ui-plan,
  ui-plugin-manager, ui-reference, ui-renderer, ui-schedule, ui-secret-mask, ui-session, ui-settings,
  ui-settings-account, ui-settings-agent-loop, ui-settings-general, ui-settings-models, ui-settings-plugin-inventory,
  ui-settings-plugins, ui-settings-session-log, ui-settings-shell, ui-settings-subagent, ui-settings-web-search,
  ui-shortcuts, ui-sidebar, ui-sidebar-browser, ui-sidebar-documentpreview, ui-sidebar-files, ui-sidebar-right,
  ui-sidebar-terminal, ui-skill, ui-subagent, ui-theme, ui-tool, ui-trajectory, ui-user-questions, ui-workflow-run,
  ui-workspace, user-questions, web, web-deepseek-api, web-fetch-http, web-runtime, web-search-deepseek, web-startup,
  webserver, workflow-ptc, working-directory, workspace, workspace-changes, workspace-controller, workspace-files,
]
