import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmCallConfig, ReasoningEffortId } from '@deepseek-ai/dsh-llm'
import type { SubagentResult } from '@deepseek-ai/dsh-subagent'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { ToolGuard } from '@deepseek-ai/dsh-tools'
import { wrongLine } from '../line.ts'
import { personaSection } from '../seams/sections.ts'
import { type Child, startChild } from '../seams/subagents/host.ts'
import { resumeChild } from '../seams/subagents/resume.ts'
import { toolNamesOf } from '../seams/tools/host.ts'
import { listsTool } from './agents/tool-lists.ts'
import { keepTools } from './keep-tools.ts'
import { reasonOf } from './ledger.ts'
import { textOf } from './message.ts'
import type { Port } from './port.ts'
import { within } from './port.ts'

declare module '@deepseek-ai/dsh-agent' {
  interface AgentOptions {
    /** Marks a child of `runRole`, whose id is not known until it is already running. */
    genRole?: { run: string; name: string }
  }
}

/** One run of a subagent. */
export interface Role {
  /** Its label in DSH, and its `agent_type` for hooks. */
  name: string
  /** Literal text that replaces DSH's persona. */
  persona: string
  prompt: string
  parent: Agent
  signal: AbortSignal
  /** The id of the session of an earlier run, which this one continues. Absent starts a fresh one. */
  resume?: string | undefined
  /** Where a fresh one's relative paths start; by default, where the parent's do. Before DSH 0.2.1, the workspace. */
  cwd?: string | undefined
  /** DSH's tools that it may use; `*` matches any text. Absent allows all. */
  allow?: readonly string[] | undefined
  deny?: readonly string[] | undefined
  /** The route defaults to that of the parent's latest request. Another model does not inherit the effort. */
  provider?: string | undefined
  model?: string | undefined
  effort?: string | undefined
  /** Returns a reason to refuse one of its calls. */
  guard?: ToolGuard | undefined
  /** Runs before its first request. What is added to `port` is the agent's alone, and needs no place in `allow`. */
  setup?: ((port: Port, agent: Agent) => void) | undefined
  /** The most model requests that it may make. */
  maxSteps?: number | undefined
  /** Ends it after this long without an event in its session. */
  idleMs?: number | undefined
}

/** A role ended without an answer. */
export class RoleError extends Error {
  /** `max-steps`, `idle`, or DSH's stop reason: `aborted`, `error`, `max-tokens` or `refusal`. */
  readonly reason: string
  /** The last thing that it said. */
  readonly text: string

  constructor(role: string, reason: string, text: string, detail?: string) {
    super(`agent ${role} did not finish (${reason})${detail ? `: ${detail}` : ''}`)
    this.reason = reason
    this.text = text
  }
}

/** How deep roles may nest. DSH's setting for its own subagent tool, which later releases lower to 1, does not apply. */
const MAX_DEPTH = 3
const PERSONA_VARIABLE = 'role_persona'

/** Runs a role to its end and gives its final text, or throws a RoleError. Needs `subagents`. */
export async function runRole(port: Port, role: Role): Promise<string> {
  const outcome: Outcome = { composed: false }
  const run = await start(port, role, outcome).catch((error: unknown) => {
    throw role.signal.aborted ? new RoleError(role.name, 'aborted', '') : error
  })
  let result: SubagentResult
  try {
    if (!outcome.composed) throw wrongLine(port, 'how it creates subagents')
    result = await run.result
  } finally {
    await run.dispose()
  }
  const text = textOf({ content: result.output })
  if (result.stopReason === 'completed' && outcome.limit === undefined) return text
  throw new RoleError(role.name, outcome.limit ?? result.stopReason, text, result.diagnostic ?? outcome.failure)
}

/** Makes a subagent that something else has started play a role, before its first request. */
export function recast(port: Port, role: Cast & Pick<Role, 'name' | 'maxSteps'>, agent: Agent): void {
  // Hooks tell by this which agent makes a call.
  agent.options.genRole = { run: randomUUID(), name: role.name }
  cast(port, role, agent)
  watch(role, agent, { composed: true })
}

/** The name of the role that an agent plays, whichever generated plugin started it. */
export function roleOf(agent: Agent): string | undefined {
  return agent.options.genRole?.name
}

interface Outcome {
  composed: boolean
  limit?: 'max-steps' | 'idle'
  failure?: string
}

async function start(port: Port, role: Role, outcome: Outcome): Promise<Child> {
  const mark = { run: randomUUID(), name: role.name }
  const route = routeOf(role)
  // A throw here vetoes the child, so it never runs half restricted.
  const stopListening = port.ctx.on(
    'agent/created',
    ({ agent }) => {
      if (agent.options.genRole?.run !== mark.run) return
      cast(port, role, agent)
      setEffort(role, agent, route.reasoningEffort)
      watch(role, agent, outcome)
      keepCast(port, role, agent.id)
      outcome.composed = true
    },
    { global: true },
  )
  const { name: label, prompt, parent, signal, cwd } = role
  const task = { label, prompt, parent, signal, cwd, agentOptions: { ...route, genRole: mark }, maxDepth: MAX_DEPTH }
  try {
    return await (role.resume === undefined ? startChild(port, task) : resumeChild(role.resume, task))
  } finally {
    stopListening()
  }
}

function routeOf(role: Role): Partial<Pick<LlmCallConfig, 'provider' | 'model' | 'reasoningEffort'>> {
  // The parent's options miss a model that the user chose during the session.
  const latest: Partial<LlmCallConfig> = role.parent.session.requestHeader()?.config ?? role.parent.options
  const provider = role.provider ?? latest.provider
  const model = role.model ?? latest.model
  const inherited = provider === latest.provider && model === latest.model ? latest.reasoningEffort : undefined
  const reasoningEffort = (role.effort as ReasoningEffortId | undefined) ?? inherited
  return { ...(provider && { provider }), ...(model && { model }), ...(reasoningEffort && { reasoningEffort }) }
}

/** Before DSH 0.1.2 an agent's options carry no effort. */
function setEffort(role: Role, agent: Agent, reasoningEffort: ReasoningEffortId | undefined): void {
  agent.ctx.on('agent/request', async (_, next) => {
    const { reasoningEffort: proposed, ...config } = await next()
    // A resumed session proposes the effort of its last run, which the present model may not have.
    const effort = role.resume === undefined ? (proposed ?? reasoningEffort) : reasoningEffort
    return { ...config, ...(effort && { reasoningEffort: effort }) }
  })
}

/** The persona and tool limits that define a role. */
type Cast = Pick<Role, 'persona' | 'allow' | 'deny' | 'guard' | 'setup'>

function cast(port: Port, { persona, allow, deny = [], guard, setup }: Cast, agent: Agent): void {
  const scoped = within(port, agent.ctx)
  // DSH interpolates a section, but never rescans a variable's value.
  agent.ctx.systemPrompt.variable(PERSONA_VARIABLE, () => persona)
  agent.ctx.systemPrompt.section({ ...personaSection(scoped), text: `{{${PERSONA_VARIABLE}}}` })
  const own: string[] = []
  if (allow || deny.length > 0 || guard) {
    keepTools(port, agent, (name) => {
      if (own.includes(name)) return true
      return (!allow || listsTool(scoped, allow, name, agent)) && !listsTool(scoped, deny, name, agent)
    })
  }
  const given = toolNamesOf(scoped, agent)
  setup?.(scoped, agent)
  own.push(...toolNamesOf(scoped, agent).filter((name) => !given.includes(name)))
  if (guard) agent.ctx.tools.guard(guard)
}

/** The roles of each live agent's children, by their session ids. */
const casts = new WeakMap<Agent, Map<string, Cast>>()

/** From DSH 0.2.1 a message wakes a subagent that has finished, with its history but no persona and every tool. */
function keepCast(port: Port, { parent, persona, allow, deny, guard }: Role, child: string): void {
  const children = casts.get(parent) ?? new Map<string, Cast>()
  children.set(child, { persona, allow, deny, guard })
  if (casts.has(parent)) return
  casts.set(parent, children)
  parent.ctx.on(
    'agent/created',
    ({ agent }) => {
      const earlier = children.get(agent.id)
      if (earlier && agent.options.genRole === undefined) cast(port, earlier, agent)
    },
    { global: true },
  )
}

function watch(
  { maxSteps = Number.POSITIVE_INFINITY, idleMs }: Pick<Role, 'maxSteps' | 'idleMs'>,
  agent: Agent,
  outcome: Outcome,
): void {
  let steps = 0
  agent.ctx.on('agent/pre-step', async (_, next) => {
    if (++steps <= maxSteps) return await next()
    outcome.limit = 'max-steps'
    return { kind: 'reject' }
  })
  agent.ctx.on('agent/error', ({ error }) => {
    outcome.failure = reasonOf(error)
  })
  if (idleMs === undefined) return
  const silence = setTimeout(() => {
    outcome.limit = 'idle'
    agent.cancel({ kind: 'parent' })
  }, idleMs)
  agent.ctx.effect(() => () => clearTimeout(silence))
  agent.ctx.on('session/event', (session) => {
    if (session.id === agent.id) silence.refresh()
  })
}
