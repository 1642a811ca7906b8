import type { Agent } from '@deepseek-ai/dsh-agent'
import type { MessageSource } from '@deepseek-ai/dsh-llm'
import type { Port } from '../../../host/port.ts'
import { wrongLine } from '../../../line.ts'

/** Up to session format 3, a custom kind would make the log unreadable after an upgrade. */
export function pluginSource(port: Port, agent: Agent): MessageSource {
  if (agent.session.header.version >= 4) throw wrongLine(port, 'its session format')
  return { kind: 'plugin', plugin: port.package }
}
