import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmCallConfig, ReasoningEffortId } from '@deepseek-ai/dsh-llm'
import type { SubagentResult, SubagentRun } from '@deepseek-ai/dsh-subagent'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { ToolGuard } from '@deepseek-ai/dsh-tools'
import { wrongLine } from '../line.ts'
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

/** One run of a fresh subagent. */
export interface Role {
  /** Its label in DSH, and its `agent_type` for hooks. */
  name: string
  /** Literal text that replaces DSH's persona. */
  persona: string
  prompt: string
  parent: Agent
  signal: AbortSignal
  /** The host's tools that it may use; a final `*` matches any ending. Absent allows all. */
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

/** DSH's own limit for its subagent tool. */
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
  if (result.stopReason === 'completed') return text
  throw new RoleError(role.name, outcome.limit ?? result.stopReason, text, result.diagnostic ?? outcome.failure)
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

async function start(port: Port, role: Role, outcome: Outcome): Promise<SubagentRun> {
  const mark = { run: randomUUID(), name: role.name }
  const { reasoningEffort, ...route } = routeOf(role)
  // A throw here vetoes the child, so it never runs half restricted.
  const stopListening = port.ctx.on(
    'agent/created',
    ({ agent }) => {
      if (agent.options.genRole?.run !== mark.run) return
      agent.ctx.systemPrompt.variable(PERSONA_VARIABLE, () => role.persona)
      if (reasoningEffort) agent.ctx.on('agent/request', async (_, next) => ({ reasoningEffort, ...(await next()) }))
      confine(port, role, agent)
      watch(role, agent, outcome)
      outcome.composed = true
    },
    { global: true },
  )
  try {
    return await port.ctx.subagents.start('spawn', {
      label: role.name,
      parent: role.parent,
      signal: role.signal,
      prompt: [{ type: 'text', text: role.prompt }],
      // DSH interpolates a persona, but never rescans a variable's value.
      persona: `{{${PERSONA_VARIABLE}}}`,
      agentOptions: { ...route, genRole: mark },
      maxDepth: MAX_DEPTH,
    })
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

function confine(port: Port, role: Role, agent: Agent): void {
  const { tools } = agent.ctx
  const { allow, deny = [] } = role
  const visible = (): string[] => tools.schemas(agent).map((tool) => tool.name)
  const permits = (name: string): boolean => (!allow || isListed(allow, name)) && !isListed(deny, name)
  if (allow || deny.length > 0 || role.guard) {
    // No filter can name run_code, and its programs are not held to the tools.
    tools.presentAs('native')
    // A filter that names an absent tool is refused.
    tools.restrict(allow ? { allow: visible().filter(permits) } : { deny: visible().filter((name) => !permits(name)) })
  }
  const inherited = visible()
  role.setup?.(within(port, agent.ctx), agent)
  const own = visible().filter((name) => !inherited.includes(name))
  // The filter misses tools that appear later, and those that other plugins give to this agent.
  tools.guard((call) =>
    permits(call.name) || own.includes(call.name) ? role.guard?.(call) : `agent ${role.name} may not use ${call.name}`,
  )
}

function isListed(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern))
}

function watch({ maxSteps = Number.POSITIVE_INFINITY, idleMs }: Role, agent: Agent, outcome: Outcome): void {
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
