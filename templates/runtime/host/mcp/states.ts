import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { answerProbe } from '../probe.ts'
import { addStatus, report } from '../report.ts'
import type { Server } from './server.ts'

export type State = { state: 'starting' } | { state: 'on' } | { state: 'off'; reason: string }

/** How each server is doing, for the status tool. */
export class States {
  private readonly states = new Map<string, () => State>()
  private readonly drops = new Map<string, number>()
  private readonly port: Port

  constructor(port: Port) {
    this.port = port
    addStatus(port, 'servers', () => Object.fromEntries([...this.states].map(([name, read]) => [name, read()])))
    answerProbe(port, 'servers', () =>
      [...this.states].map(([name, read]) => ({ name, ...read(), drops: this.drops.get(name) })),
    )
  }

  of({ name }: Server): State {
    return this.states.get(name)?.() ?? { state: 'starting' }
  }

  /** Notes that a server went down. DSH's client starts it again silently, so its state stays on. */
  dropped({ name }: Server): void {
    this.drops.set(name, (this.drops.get(name) ?? 0) + 1)
  }

  starting({ name }: Server): void {
    this.states.set(name, () => ({ state: 'starting' }))
  }

  /** Reports the servers that are still starting, as a short run of DSH may end before they succeed or fail. */
  reportLate(servers: Server[]): void {
    for (const { name } of servers.filter((server) => this.of(server).state === 'starting')) {
      report(this.port, lateness(name), 'DSH starts without it; mcpStartupWaitMs sets how long it waits')
    }
  }

  on({ name }: Server, details: () => object): void {
    this.settle(name, () => ({ state: 'on', ...details() }))
    this.port.ledger.problems.delete(outage(name))
  }

  off({ name }: Server, error: unknown): void {
    this.settle(name, () => ({ state: 'off', reason: reasonOf(error) }))
    report(this.port, outage(name), error)
  }

  private settle(name: string, read: () => State): void {
    this.states.set(name, read)
    this.port.ledger.problems.delete(lateness(name))
  }
}

function outage(name: string): string {
  return `MCP server ${name} is off`
}

function lateness(name: string): string {
  return `MCP server ${name} has not answered yet`
}

/** Waits for a promise, for at most `ms`. */
export async function atMost(ms: number, promise: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, ms)
  })
  await Promise.race([promise, late]).finally(() => clearTimeout(timer))
}
