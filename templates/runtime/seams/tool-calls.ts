import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecutionInput, ToolExecutionResult, ToolExecutionToken } from '@deepseek-ai/dsh-tools'

/** A running turn of an agent. Outside one, DSH fails a call that needs approval. */
export interface Turn {
  agent: Agent
  signal: AbortSignal
}

/** Calls a tool as the agent's model would: through its sandbox, guards, hooks and approvals. */
export function callTool({ agent, signal }: Turn, name: string, args: object): Promise<ToolExecutionResult> {
  const { tools } = agent.ctx
  const callId = `plugin-${randomUUID()}` as ToolExecutionInput['callId']
  // Where the model has only run_code, DSH takes other calls only as parts of a program, which have a parent.
  const nesting = tools.get('run_code', agent) && { parent: Symbol(callId) as ToolExecutionToken }
  return tools.execute({ callId, name, arguments: args, agent, signal, ...nesting })
}
