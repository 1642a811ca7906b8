import { Bridge } from '../hooks/bridge.ts'
import { hookCalls } from '../hooks/calls.ts'
import { answerHookProbes } from '../hooks/probe.ts'
import { hookTurns } from '../hooks/turns.ts'
import type { Form, HooksData } from '../hooks/types.ts'
import type { Port } from '../port.ts'
import { addStatus } from '../report.ts'

export function mount(port: Port, data: HooksData, forms: Record<string, Form> = {}): void {
  const on = data.hooks.map(({ event, label }) => `${event}: ${label}`)
  addStatus(port, 'hooks', () => ({ on, leftOff: data.leftOff }))
  const bridge = new Bridge(port, data, forms)
  if (bridge.has('beforeTool') || bridge.has('afterTool')) hookCalls(bridge)
  hookTurns(bridge)
  answerHookProbes(bridge)
}
