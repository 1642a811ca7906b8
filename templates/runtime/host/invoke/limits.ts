import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-tools'
import type { InvocableData } from '../../data.gen.ts'
import { isSubagent } from '../message.ts'
import type { Port } from '../port.ts'
import { isListed } from '../wildcard.ts'
import type { Restrict } from './invoker.ts'

/** Enforces `disallowed-tools`. The tools stay on offer, as changing the list would cost the session its prompt cache. */
export function limits(port: Port): Restrict {
  const inForce = new WeakMap<Agent, Set<InvocableData>>()
  port.ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (message.source.kind === 'user') inForce.delete(agent)
  })

  function refusal(agent: Agent | undefined, tool: string): string | undefined {
    if (agent === undefined) return undefined
    for (const { name, deny = [] } of inForce.get(agent) ?? []) {
      if (isListed(deny, tool)) return `${tool} is not allowed while ${name} is in use`
    }
    const { parentSession } = agent.session.header
    return isSubagent(agent) && parentSession ? refusal(port.ctx.get('agents')?.get(parentSession), tool) : undefined
  }
  port.ctx.tools.guard(({ agent, name }) => refusal(agent, name))

  return ({ agent }, document) => {
    const documents = inForce.get(agent) ?? new Set()
    inForce.set(agent, documents.add(document))
    return () => documents.delete(document)
  }
}
