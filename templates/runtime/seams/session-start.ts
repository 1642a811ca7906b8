import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Port } from '../host/port.ts'

/** Calls back when an agent's session starts, with why: `startup` or `resume`. */
export function onSessionStart(port: Port, listener: (agent: Agent, source: string) => void): void {
  // A release sends either the first event or, from 0.1.6, the second with a source; never both.
  port.ctx.on('agent/session-start', ({ agent, source }) => listener(agent, source))
  port.ctx.on('agent/created', ({ agent, source }: { agent: Agent; source?: string }) => {
    if (source !== undefined) listener(agent, source)
  })
}
