# pstack, a Cursor plugin by Lauren Tan. The text is adapted by rules/ and overrides/; host/ is the router.
spec: 1
package:
  name: dsh-pstack
  version: 0.1.0
  description: pstack's engineering playbooks as slash skills, with a router that picks each subagent's model and effort.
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
requires: [git, gh, jq, zstd, bun]
status: true

skills:
  invocation: user
  describe:
    setup-pstack: Sets how much reasoning pstack's subagents spend, and pins roles to models.
agents:
  describe:
    poteto-agent: For a subagent that is to work in poteto's style. It sends the subagent to poteto-mode and its principles.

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
  skills: {type: boolean, default: true, switches: [skills, agents, announce], description: "Registers the skills and agents."}
  enabled: {type: boolean, default: true, description: "Lets the router pick models and efforts."}
  pool:
    type: list
    description: The routes to pick from, as provider/model. Where DSH has a subagent model selection that is in use, that is the pool.
  scope: {type: enum, values: [children, all], default: children, description: "Route only subagents, or the main session too."}
  budget: {type: enum, values: [small, medium, large, unlimited], default: large, description: "How much reasoning to spend. The roles file's budget wins."}
  rolesPath: {type: string, default: ds-pstack-roles.json, description: "The roles file. A relative path starts from DSH's home."}
  logPath: {type: string, default: ds-pstack-router.jsonl, description: "The router's journal. A relative path starts from DSH's home; empty turns it off."}
  logTasks: {type: boolean, default: true, description: "Writes the first 300 characters of each brief to the journal."}
  catalogTtlMs: {type: integer, min: 0, default: 300000, description: "How long a model's list of efforts is remembered."}
  quarantineMs: {type: integer, min: 0, default: 600000, description: "How long a route that failed is avoided."}
  maxRouteRetries: {type: integer, min: 0, max: 10, default: 2, description: "How many other routes one step may try."}
  routeForkedChildren: {type: boolean, default: false, description: "Routes forks too. They lose the cached prompt that they share with their parent."}
  maxTaskChars: {type: integer, min: 100, default: 4000, description: "How much of a brief is classified."}
  forceIntent:
    type: enum
    values: ["", mechanical, debugging, review, planning, writing, analysis, research, coding]
    default: ""
    description: Treats every brief as this intent.
