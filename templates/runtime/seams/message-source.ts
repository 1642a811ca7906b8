import type { Agent } from '@deepseek-ai/dsh-agent'
import type { MessageSource } from '@deepseek-ai/dsh-llm'
import type { Port } from '../host/port.ts'

/**
 * The source of a message that the plugin sends. From session format 4 the kind `plugin` is refused, and each plugin
 * names its own. Before it, a kind of our own would make the log unreadable after an upgrade.
 */
export function pluginSource(port: Port, agent: Agent): MessageSource {
  if (agent.session.header.version < 4) return { kind: 'plugin', plugin: port.package }
  // The declarations that we check against predate open kinds.
  return { kind: `plugin:${port.package}` } as unknown as MessageSource
}
