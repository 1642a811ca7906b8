spec: 1
package:
  name: dsh-pstack
  version: 0.1.0
  description: pstack's engineering playbooks as slash skills, with a router that picks each subagent's model and effort.
  license: MIT
dsh: 0.1.0-rc.8
source:
  git: https://github.com/cursor/plugins
  commit: 195d9359bdc2890f83745df69927528ad4538406
  dir: pstack
  dialect: cursor
payload:
  exclude: [automations]
skills: {invocation: user}
status: true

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
