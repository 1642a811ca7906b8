import { Bridge } from '../hooks/bridge.ts'
import { hookCalls } from '../hooks/calls.ts'
import { answerHookProbes } from '../hooks/probe.ts'
import { hookTurns } from '../hooks/turns.ts'
import type { Form, HooksData } from '../hooks/types.ts'
import type { Port } from '../port.ts'
import { addStatus } from '../report.ts'

/** What a module of hooks/optional exports. */
type Extension = (bridge: Bridge) => void

export function mount(port: Port, data: HooksData, modules: Record<string, Form | Extension> = {}): void {
  const forms = Object.entries(modules).filter((entry): entry is [string, Form] => typeof entry[1] !== 'function')
  const bridge = new Bridge(port, data, Object.fromEntries(forms))
  const on = data.hooks.map(
    ({ event, label, owner }) => `${event}${owner ? `, with ${owner.name} in use` : ''}: ${label}`,
  )
  addStatus(port, 'hooks', () => ({ on, leftOff: data.leftOff, ignored: [...bridge.effects.ignored] }))
  if (bridge.has('beforeTool') || bridge.has('afterTool')) hookCalls(bridge)
  hookTurns(bridge)
  for (const extend of Object.values(modules)) if (typeof extend === 'function') extend(bridge)
  answerHookProbes(bridge)
}
