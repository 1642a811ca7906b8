import type { Agent } from '@deepseek-ai/dsh-agent'
import { onSessionStart } from '../../../seams/session-start.ts'
import { eventsOf, toolResultOf } from '../../../seams/sessions.ts'
import { loadedBy } from '../../invoke/loaded.ts'
import { parseFields } from '../../json.ts'
import { isSubagent, rootOf } from '../../message.ts'
import type { Port } from '../../port.ts'
import { roleOf } from '../../role.ts'
import type { Bridge } from '../bridge.ts'
import type { Hook } from '../types.ts'

/** Puts the hooks in a header in force: a skill's or a command's from when it loads, and an agent's while it runs. */
export function headers(bridge: Bridge): void {
  const { port } = bridge
  const spent = new WeakMap<Agent, Set<Hook>>()
  /** By session id, as a subagent that a message wakes again is a new agent that has forgotten its role. */
  const roles = new Map<string, string>()

  onSessionStart(port, (agent) => {
    const role = roleOf(agent)
    if (role !== undefined) roles.set(agent.id, role)
    for (const name of loadedEarlier(agent)) loadedBy(agent).add(name)
  })

  bridge.isInForce = (hook, agent) => {
    const { owner } = hook
    if (owner === undefined) return true
    if (owner.isAgent) return (roleOf(agent) ?? roles.get(agent.id)) === owner.name
    return !spent.get(rootOf(port, agent))?.has(hook) && hasLoaded(port, agent, owner.name)
  }

  bridge.intercept(async (run, next) => {
    const root = rootOf(port, run.occasion.agent)
    if (run.hook.owner?.once) spent.set(root, (spent.get(root) ?? new Set<Hook>()).add(run.hook))
    return await next(run)
  })
}

/** A skill's guards also hold for the subagents of the agent that loaded it. */
function hasLoaded(port: Port, agent: Agent | undefined, name: string): boolean {
  if (agent === undefined) return false
  if (loadedBy(agent).has(name)) return true
  const { parentSession } = agent.session.header
  return (
    isSubagent(agent) &&
    parentSession !== undefined &&
    hasLoaded(port, port.ctx.get('agents')?.get(parentSession), name)
  )
}

/** The skills and commands in a resumed session's log. Their text is still in use, so their hooks must be too. */
function loadedEarlier(agent: Agent): string[] {
  const asked = new Map<string, unknown>()
  return eventsOf(agent.session).flatMap((event) => {
    if (event.type === 'user/message' && event.data.source.kind === 'skill-invocation') return event.data.source.name
    if (event.type === 'tool/call' && event.data.name === 'skill')
      asked.set(event.data.callId, parseFields(event.data.arguments)?.name)
    if (event.type !== 'tool/result') return []
    const { callId, isError } = toolResultOf(event.data.message)
    return asked.has(callId) && !isError ? String(asked.get(callId)) : []
  })
}
