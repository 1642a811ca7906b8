import type { Context, Fiber } from '@deepseek-ai/cordis'
import { toolNamesOf } from '../../seams/tools/host.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { within } from '../port.ts'
import { ownProject } from '../project.ts'
import { mayPass } from './faults.ts'
import type { Launch, Server } from './server.ts'
import { launchOf } from './server.ts'
import type { States } from './states.ts'

/** One try at using a server. All that a client registers on `port.ctx` ends with it. */
export interface Run {
  port: Port
  server: Server
  launch: Launch
  /** The connection broke, and the client is making another. */
  dropped(): void
  /** The client has given up, which turns the server off. */
  fail(error: unknown): void
}

/** Resolves once the server's tools are registered. */
export type Connect = (run: Run) => Promise<void>

/** Connects in a fiber of its own, whose end undoes all that the client registered. */
export function connectApart(run: Run, connect: Connect): { fiber: Fiber; connected: Promise<void> } {
  let connected: Promise<void> = Promise.resolve()
  // The fiber does not wait for the server: one that is still loading holds up DSH, and one that throws is logged.
  const fiber = run.port.ctx.plugin({
    name: `${run.port.package}/mcp/${run.server.name}`,
    inject: ['tools'],
    apply(ctx: Context) {
      connected = connect({ ...run, port: within(run.port, ctx) })
      connected.catch(() => {})
    },
  })
  return { fiber, connected: Promise.resolve(fiber).then(() => connected) }
}

/** `gen verify` sets this, so that trying a package calls no other machine. */
const NO_REMOTE = 'GEN_NO_REMOTE_SERVERS'
const FIRST_RETRY_MS = 5000
const LONGEST_RETRY_MS = 300_000

/** A server that all sessions share. It can be started again, as after a login, while the others run on. */
export class Link {
  readonly server: Server
  private readonly port: Port
  private readonly states: States
  private readonly connect: Connect
  /** Null once the plugin has unloaded. */
  private current: { fiber?: Fiber } | undefined | null
  private stopped: Promise<unknown> = Promise.resolve()
  private retry: NodeJS.Timeout | undefined
  private retryMs = FIRST_RETRY_MS

  constructor(port: Port, server: Server, states: States, connect: Connect) {
    this.port = port
    this.server = server
    this.states = states
    this.connect = connect
    port.ctx.effect(() => () => {
      clearTimeout(this.retry)
      this.current = null
    })
  }

  /** The server's settings, with their variables filled in. Throws if it must not be started. */
  launch(): Launch {
    if (this.server.url && process.env[NO_REMOTE]) throw new Error(`${NO_REMOTE} is set`)
    return launchOf(this.port, this.server, {
      data: this.port.paths.data,
      workspace: ownProject(this.port) ?? process.cwd(),
    })
  }

  /** Ends any earlier run, and resolves once the server is on or off. */
  async start(): Promise<void> {
    if (this.current === null) return
    const { port, server, states } = this
    this.stop()
    const mine: { fiber?: Fiber } = {}
    this.current = mine
    states.starting(server)
    let redact = (text: string): string => text
    const fail = (error: unknown): void => {
      if (this.current !== mine) return
      this.stop()
      states.off(server, redact(reasonOf(error)))
      if (mayPass(error)) this.retryLater()
    }
    try {
      await this.stopped
      if (this.current !== mine) return
      const launch = this.launch()
      redact = launch.redact
      const { fiber, connected } = connectApart(
        { port, server, launch, fail, dropped: () => states.dropped(server) },
        this.connect,
      )
      mine.fiber = fiber
      await connected
      if (this.current !== mine) return
      this.retryMs = FIRST_RETRY_MS
      states.on(server, () => ({ tools: toolNamesOf(port).filter((name) => name.startsWith(server.prefix)).length }))
    } catch (error) {
      fail(error)
    }
  }

  private stop(): void {
    clearTimeout(this.retry)
    this.stopped = Promise.allSettled([this.stopped, this.current?.fiber?.dispose()])
    this.current = undefined
  }

  private retryLater(): void {
    this.retry = setTimeout(() => void this.start(), this.retryMs).unref()
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS)
  }
}
