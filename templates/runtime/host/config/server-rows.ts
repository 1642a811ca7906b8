import type { HostState } from '../../channel.ts'
import type { Port } from '../port.ts'

type States = Record<string, { state: 'starting' | 'on' | 'off'; reason?: string }>

/** Shows what became of the servers that the settings restart, but for those that have a row of their own. */
export function serverRows({ settings, ledger }: Port): HostState['rows'] {
  if (![...settings.fields, ...settings.secretFields].some((field) => field.restarts !== undefined)) return []
  const states = (ledger.details.get('servers')?.(undefined) ?? {}) as States
  const rows = Object.entries(states).map(([name, { state, reason = '' }]) => ({
    id: `mcp-${name}`,
    label: { en: `MCP server ${name}`, zh: `MCP 服务器 ${name}` },
    text: {
      starting: { en: 'Starting…', zh: '正在启动…' },
      on: { en: 'Running.', zh: '运行中。' },
      off: { en: `Off: ${settings.redact(reason)}`, zh: `已关闭：${settings.redact(reason)}` },
    }[state],
    problem: state === 'off',
    buttons: [],
  }))
  return rows.filter(({ id }) => !settings.actionRows.has(id))
}
