import { existsSync } from 'node:fs'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ProjectData } from '../../data.gen.ts'
import { expandHome } from '../data.ts'
import { hideOthers } from '../keep-tools.ts'
import { isInside } from '../paths.ts'
import type { Port } from '../port.ts'
import { isTrial } from '../probe.ts'
import { actsFor, projects } from '../project.ts'
import { addStatus, report } from '../report.ts'

export function mount(port: Port, { folder: given, servers }: ProjectData): void {
  // gen verify works in a throwaway folder, where the port must act too.
  const folder = isTrial() ? undefined : expandHome(given)
  projects.set(port.ledger, {
    folder,
    holds: (workspace) => folder === undefined || isInside(folder, workspace),
    inSessions: (part, register) => forAgents(part, (agent) => (actsFor(part, agent) ? register(agent) : undefined)),
  })
  addStatus(port, 'project', () => folder)
  if (folder !== undefined && !existsSync(folder))
    report(port, `its project ${folder} is gone`, 'run gen import where the project is now, or remove this plugin')

  const isOwn = (tool: string): boolean =>
    servers.some((server) => tool.startsWith(`mcp__${server}__`)) ||
    port.ledger.registered.some(({ kind, name }) => kind === 'tool' && name === tool)
  port.ctx.tools.guard(({ name, agent }) =>
    isOwn(name) && !actsFor(port, agent) ? `${name} belongs to another project` : undefined,
  )
  forAgents(port, (agent) => (actsFor(port, agent) ? undefined : hideOthers(agent, (tool) => !isOwn(tool))))
  if (servers.length > 0) forAgents(port, (agent) => (actsFor(port, agent) ? undefined : hideServers(agent, servers)))
}

/** DSH's own client puts a server's instructions in every request. */
function hideServers(agent: Agent, servers: string[]): () => void {
  return agent.ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    const sections = assembly.sections.filter(({ name }) => !servers.some((server) => name === `mcp:${server}`))
    return { ...assembly, sections }
  })
}

/** Calls `visit` for each agent, now and later. What it returns is called when the agent or the part ends. */
function forAgents(port: Port, visit: (agent: Agent) => (() => void) | undefined): () => void {
  const undos = new Map<Agent, (() => void) | undefined>()
  const add = (agent: Agent): void => {
    try {
      if (!undos.has(agent)) undos.set(agent, visit(agent))
    } catch (error) {
      report(port, 'a session was not set up for its project', error)
    }
  }
  return port.ctx.effect(() => {
    const stops = [
      port.ctx.on('agent/created', ({ agent }) => add(agent)),
      port.ctx.on('agent/disposed', ({ agent }) => void undos.delete(agent)),
    ]
    for (const agent of port.ctx.get('agents')?.list() ?? []) add(agent)
    return () => {
      for (const undo of [...stops, ...undos.values()]) undo?.()
    }
  })
}
