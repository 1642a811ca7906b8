import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-tools'
import type { Port } from '../../host/port.ts'
import { type Adapter, pickAdapter } from '../../line.ts'
import executor from './executor.ts'
import presentation from './presentation.ts'
import registry from './registry.ts'

export type Tools = Agent['ctx']['tools']

export interface ToolModel extends Adapter<Tools> {
  /** Has the agent call its tools one by one, whatever its preset says. Returns the undo. */
  callNatively(agent: Agent): () => void
}

/** Takes an agent out of the preset that offers only `run_code`. Returns the undo. */
export function callNatively(port: Port, agent: Agent): () => void {
  const adapters = [presentation, executor, registry]
  return pickAdapter(port, 'how it presents tools', agent.ctx.tools, adapters).callNatively(agent)
}

/** The names of the tools that are registered for an agent, or without one for all agents. Needs `tools`. */
export function toolNamesOf(port: Port, agent?: Agent): string[] {
  const tools: Partial<Record<'schemas' | 'getAll', (agent?: Agent) => { name: string }[]>> = port.ctx.tools
  // Not run: after DSH 0.2.3-alpha.2 only getAll is left.
  return (tools.schemas?.(agent) ?? tools.getAll?.(agent) ?? []).map(({ name }) => name)
}
