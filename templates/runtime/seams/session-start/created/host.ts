import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Port } from '../../../host/port.ts'
import { report } from '../../../host/report.ts'
import { wrongLine } from '../../../line.ts'

/** From DSH 0.1.7, the event that creates an agent also says why its session starts. */
export function onSessionStart(port: Port, listener: (agent: Agent, source: string) => void): void {
  port.ctx.on('agent/created', ({ agent, source }: { agent: Agent; source?: string }) => {
    if (source === undefined) report(port, 'session starts are missed', wrongLine(port, 'how sessions start'))
    else listener(agent, source)
  })
}
