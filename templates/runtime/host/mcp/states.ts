import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { addStatus, report } from '../report.ts'
import type { Server } from './server.ts'

type State = { state: 'starting' } | { state: 'on' } | { state: 'off'; reason: string }

/** How each server is doing, for the status tool. */
export class States {
  private readonly states = new Map<string, () => State>()
  private readonly port: Port

  constructor(port: Port) {
    this.port = port
    addStatus(port, 'servers', () => Object.fromEntries([...this.states].map(([name, read]) => [name, read()])))
  }

  starting({ name }: Server): void {
    this.states.set(name, () => ({ state: 'starting' }))
  }

  on({ name }: Server, details: () => object): void {
    this.states.set(name, () => ({ state: 'on', ...details() }))
  }

  off({ name }: Server, error: unknown): void {
    this.states.set(name, () => ({ state: 'off', reason: reasonOf(error) }))
    report(this.port, `MCP server ${name} is off`, error)
  }
}

/** Waits for a promise, but no longer than that. */
export async function atMost(ms: number, promise: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, ms)
  })
  await Promise.race([promise, late]).finally(() => clearTimeout(timer))
}
