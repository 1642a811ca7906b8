import type { Agent } from '@deepseek-ai/dsh-agent'
import type { MessageSource } from '@deepseek-ai/dsh-llm'
import type { Port } from '../../../host/port.ts'
import { wrongLine } from '../../../line.ts'

/** From session format 4, the kind `plugin` is refused and each plugin names its own. */
export function pluginSource(port: Port, agent: Agent): MessageSource {
  if (agent.session.header.version < 4) throw wrongLine(port, 'its session format')
  // The declarations that we check against predate open kinds.
  return { kind: `plugin:${port.package}` } as unknown as MessageSource
}
