# pstack, a Cursor plugin by Lauren Tan. The text is adapted by rules/ and overrides/; host/ is the router.
spec: 1
package:
  name: dsh-pstack
  version: 0.1.0
  title: pstack
  description:
    en: pstack's engineering playbooks as slash skills, with a router that picks each subagent's model and effort.
    zh: 以斜杠技能提供 pstack 的工程手册，并由路由器为每个子智能体选择模型和推理强度。
  license: MIT
  readme: readme.md
dsh: auto
source:
  git: https://github.com/cursor/plugins
  commit: 195d9359bdc2890f83745df69927528ad4538406
  dir: pstack
  dialect: cursor
payload:
  # The automations need Cursor's runtime, and the guide and the README are about using Cursor.
  exclude: [automations, docs, README.md, .cursor-plugin, .gitignore]
  add: {dsh: dsh}
requires: [git, gh, gt, jq, zstd, bun]
unneeded:
  - commander # The Bun programs install it themselves, in the copy that dsh/bun-tool.sh makes.
  - rg # It searches Cursor's chats, which the adapted worktree audit never reaches.
status: true

skills:
  invocation: user
  describe:
    setup-pstack: Sets how much reasoning pstack's subagents spend, and pins roles to models.
# As skills, the two agents would be in every session's catalog. The texts that start them name their files.
agents:
  exclude: [poteto-agent, comment-sicko]

announce:
  text: |
    pstack is installed. Its files are in `{{ .Root }}` (`${{ .RootVariable }}` in `bash`), and are read-only.
    The user starts its skills, such as /poteto-mode. When one of them or your brief sends you to another, read `skills/<name>/SKILL.md` there.

adapt:
  # One glob, as a copy of upstream without its scripts has no match for the second name.
  files: [agents, "skills/**/{*.md,worktree-audit.sh}"]
  # Siblings come last, so that a sentence with a rule of its own keeps it.
  use: [rules/delegation.yaml, rules/long-runs.yaml, rules/sessions.yaml, rules/scripts.yaml, rules/editor.yaml, rules/siblings.yaml]
  overrides:
    - {file: skills/setup-pstack/SKILL.md, with: overrides/setup-pstack.md, digest: 06968701e102}
    - {file: skills/poteto-mode/SKILL.md, section: Subagents, with: overrides/poteto-subagents.md, digest: 1b951e9585ac}
    - {file: skills/poteto-mode/playbooks/orchestrate.md, section: Roles and placement, with: overrides/orchestrate-roles.md, digest: 9066d29fb9df}
    - {file: skills/interrogate/SKILL.md, section: "Step 3, Spawn Reviewers", with: overrides/interrogate-reviewers.md, digest: 3a92443bc83c}
    - {file: skills/reflect/SKILL.md, section: 1. Locate the active transcript, with: overrides/reflect-transcript.md, digest: f2c90224a028}
    - {file: skills/reflect/SKILL.md, section: 2. Spawn three reviewers in parallel, with: overrides/reflect-reviewers.md, digest: 2a1faec5b178}
    - {file: skills/reflect/SKILL.md, section: 3. Synthesize, with: overrides/reflect-synthesis.md, digest: c3ca842c36cb}

host:
  entry: host/index.ts
  inject: [agents, llm, tools]
  tools: [pstack_roles]
config:
  skills:
    type: boolean
    default: true
    switches: [skills, announce]
    label: {en: Skills, zh: 技能}
    description:
      en: Registers the skills.
      zh: 注册技能。
  enabled:
    type: boolean
    default: true
    label: {en: Router, zh: 路由器}
    description:
      en: Lets the router pick models and efforts.
      zh: 由路由器选择模型和推理强度。
  pool:
    type: list
    live: true
    label: {en: Models to pick from, zh: 候选模型}
    description:
      en: The routes to pick from, as provider/model. A pool saved by /setup-pstack wins over it, and DSH's subagent model selection over both.
      zh: 可供选择的路由，格式为 provider/model。/setup-pstack 保存的候选模型优先于此项；DSH 的子智能体模型选择又优先于两者。
  scope:
    type: enum
    values: [children, all]
    default: children
    label: {en: What is routed, zh: 路由范围}
    description:
      en: Only subagents (children), or the main session too (all).
      zh: 只为子智能体选择路由（children），或也包括主会话（all）。
  budget:
    type: enum
    values: [small, medium, large, unlimited]
    default: large
    live: true
    label: {en: Reasoning budget, zh: 推理预算}
    description:
      en: How much reasoning to spend. A budget saved by /setup-pstack wins over it.
      zh: 投入多少推理。/setup-pstack 保存的预算优先。
  rolesPath:
    type: string
    default: ds-pstack-roles.json
    label: {en: Roles file, zh: 角色文件}
    description:
      en: Holds what /setup-pstack saves. A relative path starts from DSH's home.
      zh: 存放 /setup-pstack 保存的内容。相对路径从 DSH 主目录算起。
  logPath:
    type: string
    default: ds-pstack-router.jsonl
    label: {en: Journal file, zh: 日志文件}
    description:
      en: The router's journal. A relative path starts from DSH's home; empty turns it off.
      zh: 路由器的日志。相对路径从 DSH 主目录算起；留空则不记录。
  logTasks:
    type: boolean
    default: true
    label: {en: Write briefs to the journal, zh: 在日志中记录任务}
    description:
      en: Writes the first 300 characters of each brief to the journal.
      zh: 把每项任务说明的前 300 个字符写入日志。
  catalogTtlMs:
    type: integer
    min: 0
    default: 300000
    label: {en: Remember efforts for (ms), zh: 推理强度缓存时间（毫秒）}
    description:
      en: How long a model's list of efforts is remembered.
      zh: 模型的推理强度列表缓存多久。
  quarantineMs:
    type: integer
    min: 0
    default: 600000
    label: {en: Avoid a failed route for (ms), zh: 失败路由回避时间（毫秒）}
    description:
      en: How long a route that failed is avoided.
      zh: 失败的路由在多久之内不再使用。
  maxRouteRetries:
    type: integer
    min: 0
    max: 10
    default: 2
    label: {en: Other routes to try, zh: 备选路由数}
    description:
      en: How many other routes one step may try.
      zh: 一个步骤最多再尝试几条路由。
  routeForkedChildren:
    type: boolean
    default: false
    label: {en: Route forks, zh: 为分叉选择路由}
    description:
      en: Routes forks too. They lose the cached prompt that they share with their parent.
      zh: 也为分叉的子智能体选择路由。它们将失去与父会话共享的提示词缓存。
  maxTaskChars:
    type: integer
    min: 100
    default: 4000
    label: {en: Characters classified, zh: 参与分类的字符数}
    description:
      en: How much of a brief is classified.
      zh: 任务说明中用于分类的长度。
  forceIntent:
    type: enum
    values: ["", mechanical, debugging, review, planning, writing, analysis, research, coding]
    default: ""
    label: {en: Forced intent, zh: 强制意图}
    description:
      en: Treats every brief as this intent.
      zh: 把每项任务都视为此意图。

tests:
  the user starts a skill, which briefs its subagents by role:
    steps:
      - {user: /how the parser, sent: [Explain Mode, "`Role: how explorer`"]}
  a subagent gets its brief, and the router takes only pins that it can keep:
    steps:
      - tool: subagent
        args: {description: Rename, prompt: "Role: mechanical\nRename foo to bar."}
        subagent:
          sent: [Rename foo to bar., pstack is installed]
          calls:
            - {tool: pstack_roles, args: {budget: unlimited}, refused: Only the session that talks to the user}
      - {tool: pstack_roles, args: {pins: {mechanical: nobody/nothing}}, refused: Nothing was saved}
      - {tool: pstack_roles, args: {pool: [nobody/nothing]}, refused: DSH does not list nobody/nothing}
      - {tool: pstack_roles, returns: ['"budget":"large"', '"pins":{}', '"label":"Rename"']}
