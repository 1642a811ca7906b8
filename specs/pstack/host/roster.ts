import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm'
import { eventsOf, isSubagent } from 'dshgen/host'

/** Enough for several panels, and few enough for a tool's result. */
const MOST_SHOWN = 20
const MOST_REMEMBERED = 2000

/** One subagent, as its parent is told of it. */
export interface Member {
  id: string
  /** The `description` of the call that started it. */
  label?: string
  route: string
  effort?: string
}

/** Remembers which model served each subagent last. DSH tells a parent neither that nor, in the foreground, a child's id. */
export class Roster {
  private readonly members = new Map<string, Member & { parent: string }>()

  note(agent: Agent, { provider, model, reasoningEffort: effort }: LlmCallConfig): void {
    const parent = agent.session.header.parentSession
    if (parent === undefined || !isSubagent(agent)) return
    const label = this.members.get(agent.id)?.label ?? labelOf(agent)
    const route = `${provider}/${model}`
    this.members.set(agent.id, { parent, id: agent.id, ...(label && { label }), route, ...(effort && { effort }) })
    const [oldest = ''] = this.members.keys()
    if (this.members.size > MOST_REMEMBERED) this.members.delete(oldest)
  }

  /** An agent's latest subagents, the oldest first. */
  of(agent: Agent | undefined): Member[] {
    const own = [...this.members.values()].filter(({ parent }) => parent === agent?.id)
    return own.slice(-MOST_SHOWN).map(({ parent: _, ...member }) => member)
  }
}

/** A fork's log starts with its parent's, so the last descriptor is its own. */
function labelOf(agent: Agent): string | undefined {
  const events: readonly { type: string; data: unknown }[] = eventsOf(agent.session)
  const descriptor = events.findLast(({ type }) => type === 'subagent/descriptor')?.data
  return (descriptor as { label?: string } | undefined)?.label
}
