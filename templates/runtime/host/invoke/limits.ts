import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-tools'
import type { InvocableData } from '../../data.gen.ts'
import { listsTool, withStandIns } from '../agents/tool-lists.ts'
import { withOnly } from '../keep-tools.ts'
import { parentOf } from '../message.ts'
import type { Port } from '../port.ts'
import type { Limits } from './invoker.ts'

/** Enforces `disallowed-tools`: the model is not offered those tools, and its calls of them are refused. */
export function limits(port: Port): Limits {
  const inForce = new WeakMap<Agent, Set<InvocableData>>()
  const expected = new WeakMap<Agent, Promise<InvocableData[]>[]>()
  port.ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (message.source.kind === 'user') inForce.delete(agent)
  })

  /** A fork's limits bind only its subagent, which the agent that loads it must still be able to start. */
  function binding(agent: Agent, coming: InvocableData[] = []): InvocableData[] {
    const documents = [...(inForce.get(agent) ?? []), ...coming].filter(({ fork }) => fork === undefined)
    for (let above = parentOf(port, agent); above; above = parentOf(port, above))
      documents.push(...(inForce.get(above) ?? []))
    return documents.filter(({ deny }) => deny !== undefined)
  }
  const forbidding = (documents: InvocableData[], agent: Agent, tool: string): InvocableData | undefined =>
    documents.find(({ deny }) => listsTool(port, withStandIns(port, deny), tool, agent))

  port.ctx.tools.guard(({ agent, name }) => {
    const document = agent && forbidding(binding(agent), agent, name)
    return document && `${name} is not allowed while ${document.name} is in use`
  })
  port.ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (agent === undefined) return assembly
    const coming = expected.get(agent) ?? []
    expected.delete(agent)
    const documents = binding(agent, (await Promise.all(coming)).flat())
    return documents.length === 0 ? assembly : withOnly(assembly, (tool) => !forbidding(documents, agent, tool))
  })

  return {
    impose(agent, document) {
      const documents = inForce.get(agent) ?? new Set()
      inForce.set(agent, documents.add(document))
      return () => documents.delete(document)
    },
    expect(agent, documents) {
      expected.set(agent, [...(expected.get(agent) ?? []), documents])
    },
  }
}
