import type { Agent, AgentOptions } from '@deepseek-ai/dsh-agent'
import type { SubagentResult } from '@deepseek-ai/dsh-subagent'
import type { Port } from '../../host/port.ts'
import { type Adapter, pickAdapter } from '../../line.ts'
import activation from './activation.ts'
import run from './run.ts'

/** One task for a subagent. Its persona and tools are set in `agent/created`, as later releases take neither here. */
export interface Task {
  label: string
  prompt: string
  parent: Agent
  /** Ends the subagent at any time. */
  signal: AbortSignal
  agentOptions: AgentOptions
  maxDepth: number
  cwd?: string | undefined
}

/** A subagent at work. */
export interface Child {
  result: Promise<SubagentResult>
  dispose(): Promise<void>
}

export interface SubagentModel extends Adapter<Port['ctx']['subagents']> {
  start(port: Port, task: Task): Promise<Child>
}

/** Starts a fresh subagent, once DSH has room for it. */
export async function startChild(port: Port, task: Task): Promise<Child> {
  return await pickAdapter(port, 'how it starts subagents', port.ctx.subagents, [activation, run]).start(port, task)
}
