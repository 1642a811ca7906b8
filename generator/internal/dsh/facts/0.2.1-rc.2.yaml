# Provisional: not yet written from the host.
version: 0.2.1-rc.2
ran: true
gate: engines
node: '^22.19.0 || >=24.0.0'
cordis: ^4.0.4
schemastery: ^3.18.4
displayMetadata: true
patchList: true
seams:
  message-source: named
  session-start: created
  settings: volatile

tools: [
  ask_user_question, bash, cordis_inspect_list, cordis_inspect_query, create_goal, create_worktree, edit,
  exit_plan_mode, get_goal, glob, grep, interrupt_agent, job_kill, job_list, job_output, list_agents,
  list_mcp_resource_templates, list_mcp_resources, list_subagent_models, load_workspace_dependencies, lsp,
  office_convert, office_recalculate, office_render, plugin_manager, plugin_market, present, propose_action, pwsh,
  ralph, read, read_image, read_mcp_resource, run_code, schedule_create, schedule_edit, schedule_list, schedule_view,
  send_message, session_event_read, session_event_search, session_event_trace, session_search, session_trace, skill,
  str_replace_editor, subagent, subagent_fork, subagent_oar, team_task_create, team_task_get, team_task_list,
  team_task_update, terminal_close, terminal_list, terminal_open, terminal_read, terminal_send, terminal_signal,
  todo_write, update_goal, user_terminal_list, user_terminal_read, wait_agent, web_fetch, web_search, workflow,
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
  bash: [command, description, timeoutMs, workdir, run_in_background, sandbox_permissions, justification]
  edit: [file_path, old_string, new_string, replace_all, sandbox_permissions, justification]
  glob: [pattern, path]
  grep: [pattern, path, include]
  read: [file_path, offset, limit]
  read_image: [file_path]
  skill: [name]
  subagent: [cwd, description, prompt]
  subagent_fork: [cwd, description, prompt]
  todo_write: [todos]
  web_fetch: [url]
  web_search: [queries]
  write: [file_path, content, sandbox_permissions, justification]

hostServices: [
  actionCards, agentDefaultModel, agentLoop, agentPresets, agentTeams, agents, appExit, approval, attachments,
  authorization, browserUse, claudeCodeMods, clientModules, cmdlineArgs, commands, compaction, computerUse,
  configEditor, connection, connection.authentication, cordisInspect, cotTranslation, credentials,
  credentialsController, cuaAccess, cuaPrograms, deepseekAccount, deepseekChatImport, deepseekLlmApiExtensions,
  directoryPicker, directoryPickerController, dshHomePath, dynamicCordisRunner, fileReferences, fileUploads, forge,
  forgePanel, forgeSession, fs, goals, headlessStartup, hmr, inspector, jobController, jobs, launchEnvironment,
  liveshareShares, llm, loader, lsp, mcpManager, mcpResources, messageFeedback, officeKit, otel, permissionPresets,
  planMode, pluginInventory, pluginManager, pluginMarket, pluginPackages, pluginRecommendations, pluginRegistryProbe,
  productAnalytics, productTelemetry, profileContext, ptcRuntime, remoteAccess, sandbox, sandboxPolicy, schedule,
  sessionController, sessionFeedback, sessionFileReferences, sessionLogDeepSeek, sessionPersistence,
  sessionProjectionCache, sessionProjections, sessionQuery, sessionReferenceResolver, sessionSkillCatalog,
  sessionStatus, sessionTelemetry, sessionTitle, sessions, settings, settingsController, shell, shellEnv, skills,
  speechController, speechToText, spillStore, ssh, storage, storageDomain, subagentModelSelection, subagents,
  subprocess, systemPrompt, terminalController, terminals, timeline, timer, tokenMeter, toolResultPruner, tools,
  translator, typert, typertGateway, userQuestions, web, webApp, webServer, webStartup, webhookRuntime, workflowEngine,
  workingDirectory, workspaceChanges, workspaceController, workspaceFiles, workspaceRegistry, worktrees,
]
clientServices: [
  accountUi, chatFileMentions, commandUi, configForms, connection, contextMenus, conversation, cordisInspect,
  documentPreviews, dynamicCordisRunner, feedbackUi, fileActions, fileDrag, fileUpload, forgeChanges, inputTriggers,
  layout, loader, locale, modelDirectories, modules, pluginChanges, pluginNavigation, remote, resources, scriptRealms,
  sessionLogDownload, sessions, settingsSchema, shortcuts, sidebarRight, sidebarRightTabs, slots, theme, typert,
  uiConversation, uiRenderer, uiSession, uiWorkspace, userQuestionPanels, webTerminals, workspaces,
]
clientModules: [
  '@deepseek-ai/cordis', '@deepseek-ai/dsh-client-store', '@deepseek-ai/dsh-client-ui-dockkit',
  '@deepseek-ai/dsh-client-ui-primitives', '@deepseek-ai/dsh-client-ui-slots', '@tanstack/react-virtual', react,
  react-dom, react-dom/client, react/jsx-runtime, zod,
]
slots: [
  conversation.approval.detail, conversation.chat.assistant-actions, conversation.chat.commandview,
  conversation.chat.flow, conversation.chat.markdown.fence, conversation.chat.message.images, conversation.chat.node,
  conversation.chat.reasoning.body, conversation.chat.text-interaction, conversation.chat.turnTail,
  conversation.chat.user.before, conversation.chat.user.images, conversation.composer, conversation.composer.bar,
  conversation.composer.dock, conversation.header, conversation.header.leading, conversation.hero.agentPreset,
  conversation.hero.brand.mark, conversation.hero.frame, conversation.hero.options, conversation.hero.workspace,
  conversation.hero.workspace.directoryFlow, conversation.input.attachments, conversation.input.dock,
  conversation.input.left, conversation.input.model, conversation.input.model.label, conversation.input.overlay,
  conversation.input.permission, conversation.input.plan, conversation.input.right, conversation.plan-review.actions,
  conversation.session, conversation.session.header, conversation.session.header.actions,
  conversation.session.header.corner, conversation.session.header.lineage, conversation.session.header.utilities,
  conversation.session.header.views.actions, conversation.trajectory.images, conversation.user.text.node,
  conversation.view, main, main.conversation, plugins.bundle.config, plugins.detail.actions, plugins.detail.badge,
  plugins.detail.section, plugins.item, plugins.row.config, rightbar, rightbar.session, root, settings.action,
  settings.close, settings.general.item, settings.header, settings.models.footer, settings.models.provider-card,
  settings.onboarding, settings.plugins.tab, settings.section, settings.trigger, shell.leading, shell.overlay,
  shell.quota-notice, sidebar, sidebar.brand.mark, sidebar.brand.name, sidebar.footer.action, sidebar.panellist,
  sidebar.panellist.actions, sidebar.right.pane.tab, sidebar.right.pane.tab.title, sidebar.right.tab.guide,
  sidebar.right.tab.guide.entry, sidebar.right.tab.menu.item, sidebar.session.action, sidebar.settings,
  sidebar.toggle.badge, sidebar.workspaces, sidebar.workspaces.directoryFlow, sidebar.workspaces.session.menu.item,
  sidebar.workspaces.session.row.action, tool.call.images, tool.call.toolview, tool.view.cordis,
]

commands: [compact, export, feedback, goal, model, permission, plan]
rows: [
  agent, agent-default-model, agent-instructions, agent-loop, agent-preset-registry, agent-team, api-remotes, approval,
  attachment-local, authentication-token, authorization, bash-sandbox, client-hmr, command-compact, command-feedback,
  command-goal, commands, compaction-basic, config-editor, connection, cordis-client-runner, cordis-host-runner,
  cordis-inspect-providers, credentials, deepseek-account, deepseek-llm-api-extensions, deliverable-file-references,
  desktop-product-telemetry, directory-picker, entry-customization, file-reference-local, file-upload,
  fs-observation-policy, fs-sandbox, goal, goal-round-driver, harness-dev-context, headless-runner, headless-startup,
  hmr, image-offload, include, job-controller, jobs, llm, llm-deepseek, llm-deepseek-account, llm-pi-ai, llm-retry,
  locale, mcp-manager, mcp-resources, message-feedback, message-quotes, modules, office-kit, open-in-app, otel,
  permission, plan-mode, plugin-inventory, plugin-manager, plugin-package-inventory-deepseek, product-analytics,
  ptc-runtime, pwsh-sandbox, remote-access, repeat-tool-reminder, resources, sandbox, sandbox-policy, schedule, session,
  session-checkpoint-policy, session-controller, session-log-deepseek, session-log-download, session-persistence-jsonl,
  session-projection, session-projection-cache, session-query-sqlite, session-reference, session-stats,
  session-telemetry-otel, session-title, session-title-llm, session-turn-outline, settings, settings-controller,
  shell-env, shortcuts, skill, skill-filesystem, skill-office, spill-local, spill-policy, storage, storage-domain,
  storage-json, subagent, subagent-fork-in-process, subagent-model-selection-settings, subagent-spawn-in-process,
  subprocess, system-prompt, terminal-controller, timeout-policy, timer, token-meter, tool-agent-team, tool-bash,
  tool-executor-native, tool-executor-ptc, tool-fs, tool-fs-search, tool-goal, tool-jobs, tool-plugin-manager,
  tool-pwsh, tool-result-pruner, tool-skill, tool-subagent, tool-subagent-control, tool-subagent-fork, tool-todo,
  tool-web, tool-workflow, tool-working-directory, tools, typert, typert-gateway, typert-loader,
  ui-account-notifications, ui-agent-preset, ui-agent-team, ui-approval, ui-attachment, ui-brand-official, ui-chat,
  ui-commands, ui-context-menu, ui-conversation, ui-cordis, ui-deliverables, ui-file-actions, ui-file-drag, ui-goal,
  ui-input-trigger, ui-jobs, ui-layout, ui-message-feedback, ui-model-selection, ui-open-in-app, ui-permission, ui-plan,
  ui-plugin-manager, ui-reference, ui-renderer, ui-schedule, ui-secret-mask, ui-session, ui-session-status, ui-settings,
  ui-settings-account, ui-settings-agent-loop, ui-settings-general, ui-settings-models, ui-settings-plugin-inventory,
  ui-settings-plugins, ui-settings-session-log, ui-settings-shell, ui-settings-subagent, ui-settings-web-search,
  ui-shortcuts, ui-sidebar, ui-sidebar-browser, ui-sidebar-documentpreview, ui-sidebar-files, ui-sidebar-right,
  ui-sidebar-terminal, ui-skill, ui-subagent, ui-theme, ui-tool, ui-trajectory, ui-user-questions, ui-workflow-run,
  ui-workspace, user-questions, web, web-deepseek-api, web-fetch-http, web-runtime, web-search-deepseek, web-startup,
  webserver, workflow-ptc, working-directory, workspace, workspace-changes, workspace-controller,
  workspace-dependencies, workspace-files,
]
