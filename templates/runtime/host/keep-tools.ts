import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import { callNatively, toolNamesOf } from '../seams/tools/host.ts'
import type { Port } from './port.ts'
import { within } from './port.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Packages of different releases exchange this: keep its form. */
    'dshgen/withholds-tool'(agent: Agent, tool: string): boolean
  }
}

/** Whether every generated plugin leaves an agent a tool. DSH still lists the tools that it gave to that very agent. */
export function keepsTool(agent: Agent, tool: string): boolean {
  return !agent.ctx.bail('dshgen/withholds-tool', agent, tool)
}

/** Leaves a live agent the tools that `permits` accepts: it is offered no others, and can call none. Returns the undo. */
export function keepTools(port: Port, agent: Agent, permits: (tool: string) => boolean): () => void {
  const { tools } = agent.ctx
  const role = agent.options.genRole?.name
  const who = role === undefined ? 'this agent' : `agent ${role}`
  const undos: (() => void)[] = []
  const undo = (): void => {
    for (const step of undos.splice(0).reverse()) step()
  }
  try {
    // A tool filter cannot remove run_code, and does not limit what its programs call.
    undos.push(callNatively(port, agent))
    undos.push(tools.restrict({ deny: inheritedTools(port, agent).filter((name) => !permits(name)) }))
    // The filter misses tools that appear later, and those given to this very agent, as DSH's `subagent` is.
    undos.push(tools.guard(({ name }) => (permits(name) ? undefined : `${who} may not use ${name}`)))
    undos.push(hideOthers(agent, permits))
    undos.push(agent.ctx.on('dshgen/withholds-tool', (one, tool) => one === agent && !permits(tool), { global: true }))
  } catch (error) {
    undo()
    throw error
  }
  return undo
}

/**
 * The tools that a filter may name: DSH refuses a filter that names any other. They are found as those that an empty
 * filter removes.
 */
function inheritedTools(port: Port, agent: Agent): string[] {
  const names = (): string[] => toolNamesOf(within(port, agent.ctx), agent)
  const all = names()
  const lift = agent.ctx.tools.restrict({ allow: [] })
  const own = names()
  lift()
  return all.filter((name) => !own.includes(name))
}

/** Offers an agent only the tools that `permits` accepts. Returns the undo. */
export function hideOthers(agent: Agent, permits: (tool: string) => boolean): () => void {
  return agent.ctx.on('system-prompt/assemble', async (_assembly, _context, next) => withOnly(await next(), permits))
}

/** Takes the tools that `permits` rejects out of a request, with what the system prompt says of them. */
export function withOnly(assembly: PromptAssembly, permits: (tool: string) => boolean): PromptAssembly {
  // After DSH 0.2.1-rc.2 the tools do not pass through here, so such a tool is offered, and refused when called.
  if (assembly.tools === undefined) return assembly
  const hidden = assembly.tools.filter(({ name }) => !permits(name))
  const isKept = (entry: { name: string }): boolean =>
    !hidden.some(({ name }) => `${entry.name}:`.startsWith(`tool:${name}:`))
  return {
    ...assembly,
    tools: assembly.tools.filter((tool) => !hidden.includes(tool)),
    sections: assembly.sections.filter(isKept),
    contexts: assembly.contexts.filter(isKept),
  }
}
