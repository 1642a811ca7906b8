import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmCallConfig, LlmFailure, ReasoningEffortId } from '@deepseek-ai/dsh-llm'
import { isSubagent, type Port } from 'dshgen/host'
import { type Choice, choose, type Route } from './choose.ts'
import { classify } from './classify.ts'
import { record } from './journal.ts'
import type { Pool } from './pool.ts'
import { pinsFor, readRoles } from './roles.ts'
import tables from './tables.json' with { type: 'json' }

const LOGGED_TASK_CHARS = 300
/** DSH unloads an idle child and resumes it later, so children are remembered by id, up to this many. */
const MOST_CHILDREN = 2000

interface Child {
  task: string
  /** The request that DSH proposed first. Its later proposals repeat whatever the router chose. */
  inherited?: LlmCallConfig
  leftAlone?: boolean
  choice?: Choice | undefined
  /** Stays set when no route was found, so that the journal says so once. */
  decided?: boolean
  retries: { step: string; count: number }
}

/** Decides once for each child which model and effort serve it, and again if that route fails or leaves the pool. */
export class Router {
  private readonly port: Port
  private readonly pool: Pool
  private readonly children = new Map<string, Child>()
  /** For each parent and panel role: how many members have each route. */
  private readonly panels = new WeakMap<Agent, Map<string, Map<string, number>>>()

  constructor(port: Port, pool: Pool) {
    this.port = port
    this.pool = pool
  }

  /** Records an agent's first task, which may come in several messages. */
  meet(agent: Agent, task: string): void {
    const known = this.children.get(agent.id)
    if (known && known.inherited === undefined) known.task = `${known.task}\n${task}`.trim()
    if (known || !(isSubagent(agent) || this.port.config.scope === 'all')) return
    this.children.set(agent.id, { task, retries: { step: '', count: 0 } })
    const [oldest = ''] = this.children.keys()
    if (this.children.size > MOST_CHILDREN) this.children.delete(oldest)
  }

  /**
   * The route that an agent's next request will take, if the router picks it. DSH writes the system prompt, which names
   * the model, before it proposes the request.
   */
  async foresee(agent: Agent, expected: LlmCallConfig): Promise<Route | undefined> {
    const child = this.children.get(agent.id)
    if (child === undefined || (child.leftAlone ?? this.reasonToLeave(agent, child, expected))) return undefined
    await this.settle(agent, child)
    return child.choice?.route
  }

  async route(agent: Agent, proposed: LlmCallConfig): Promise<LlmCallConfig> {
    const child = this.children.get(agent.id)
    if (child === undefined) return proposed
    if (child.inherited === undefined) {
      child.inherited = proposed
      const reason = this.reasonToLeave(agent, child, proposed)
      child.leftAlone = reason !== undefined
      if (reason) this.skip(agent, reason)
    }
    if (child.leftAlone) return proposed
    await this.settle(agent, child)
    if (child.choice === undefined) return child.inherited
    const { route, effort } = child.choice
    const { reasoningEffort: _, ...rest } = proposed
    return {
      ...rest,
      provider: route.provider,
      model: route.model,
      ...(effort && { reasoningEffort: effort as ReasoningEffortId }),
    }
  }

  /** Puts a failed route in quarantine. The result says whether the step should be tried again on another. */
  async recover(agent: Agent, step: string, failure: LlmFailure): Promise<boolean> {
    const child = this.children.get(agent.id)
    const failed = child?.choice?.route.id
    // An overfull context is not the route's fault, and DSH's compaction fixes it.
    if (!child?.inherited || !failed || failure.code === 'CONTEXT_WINDOW_EXCEEDED') return false
    this.pool.quarantine(failed)
    record(this.port, 'route-failed', { session: agent.id, route: failed, code: failure.code })
    if (child.retries.step !== step) child.retries = { step, count: 0 }
    if (++child.retries.count > this.port.config.maxRouteRetries) {
      this.skip(agent, 'route-retries-exhausted')
      return false
    }
    await this.decide(agent, child, failed)
    return (child.choice?.route.id ?? idOf(child.inherited)) !== failed
  }

  skip(agent: Agent, reason: string): void {
    record(this.port, 'skip', { session: agent.id, reason })
  }

  private reasonToLeave(agent: Agent, child: Child, proposed: LlmCallConfig): string | undefined {
    const { seedLength, isSeeded } = agent.session.header as { seedLength?: number; isSeeded?: boolean }
    if ((seedLength || isSeeded) && !this.port.config.routeForkedChildren) return 'forked-child'
    const parent = this.parentOf(agent)
    if (parent && isExplicit(proposed, parent)) return 'explicit-request'
    return child.task.trim() === '' ? 'no-task' : undefined
  }

  private async settle(agent: Agent, child: Child): Promise<void> {
    const route = child.choice?.route.id
    if (route !== undefined && !this.pool.ids(await readRoles(this.port)).includes(route)) {
      this.skip(agent, 'route-unchecked')
      child.decided = false
    }
    if (!child.decided) await this.decide(agent, child)
  }

  private async decide(agent: Agent, child: Child, failed?: string): Promise<void> {
    const { config } = this.port
    const roles = await readRoles(this.port)
    const known = await this.pool.routes(roles)
    // Nothing below is awaited, so panel members that start together see each other's routes.
    const brief = classify(child.task, { maxChars: config.maxTaskChars, forced: config.forceIntent })
    const routes = known.filter(({ id }) => id !== failed && !this.pool.isQuarantined(id))
    const seats = this.seatsOf(agent, brief.role)
    child.choice = choose({ brief, routes, seats, budget: roles.budget ?? config.budget, pins: pinsFor(roles, brief) })
    child.decided = true
    if (child.choice === undefined) {
      const withPool = known.length === 0 ? 'catalogue-error' : 'no-route'
      this.skip(agent, this.pool.ids(roles).length === 0 ? 'no-pool' : withPool)
      return
    }
    const { route, effort, pinned } = child.choice
    seats.set(route.id, (seats.get(route.id) ?? 0) + 1)
    const task = config.logTasks ? child.task.slice(0, LOGGED_TASK_CHARS) : undefined
    record(this.port, 'decision', {
      session: agent.id,
      ...brief,
      intent: brief.intent.name,
      route: route.id,
      effort,
      pinned,
      task,
    })
  }

  private seatsOf(agent: Agent, role: string | undefined): Map<string, number> {
    const parent = this.parentOf(agent)
    if (!parent || !role || !tables.panels.includes(role)) return new Map()
    const panels = this.panels.get(parent) ?? new Map<string, Map<string, number>>()
    const seats = panels.get(role) ?? new Map<string, number>()
    this.panels.set(parent, panels.set(role, seats))
    return seats
  }

  private parentOf(agent: Agent): Agent | undefined {
    const id = agent.session.header.parentSession
    return id && isSubagent(agent) ? this.port.ctx.agents.get(id) : undefined
  }
}

function idOf({ provider, model }: { provider?: string; model?: string }): string {
  return `${provider}/${model}`
}

/**
 * A child inherits its parent's first route on some DSH lines and its latest on others. Anything else was asked for.
 */
function isExplicit(proposed: LlmCallConfig, parent: Agent): boolean {
  const latest = parent.session.requestHeader()?.config
  const inherited = [parent.options, latest ?? {}].some((route) => idOf(route) === idOf(proposed))
  return !inherited || (proposed.reasoningEffort !== undefined && proposed.reasoningEffort !== latest?.reasoningEffort)
}
