import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Port } from '../../../host/port.ts'
import { report } from '../../../host/report.ts'
import { wrongLine } from '../../../line.ts'

/** Calls back when an agent's session starts, with why: `startup` or `resume`. */
export function onSessionStart(port: Port, listener: (agent: Agent, source: string) => void): void {
  port.ctx.on('agent/session-start', ({ agent, source }) => listener(agent, source))
  port.ctx.on('agent/created', (event) => {
    // The lines that give a source here never send the event above.
    if ('source' in event) report(port, 'session starts are missed', wrongLine(port, 'how sessions start'))
  })
}
