import type { Context } from '@deepseek-ai/cordis'
import * as client from '@deepseek-ai/dsh-mcp-client'
import { serverToolOf } from '../../seams/server-tools.ts'
import { toolNamesOf } from '../../seams/tools/host.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import type { Launch, Server } from './server.ts'
import { launchOf, offers } from './server.ts'
import type { States } from './states.ts'
import { atMost } from './states.ts'

/** The error's code in versions 1 and 2 of the MCP SDK. Only packages with a bound server can import it. */
const CONNECTION_CLOSED: unknown[] = [-32000, 'CONNECTION_CLOSED']

/** Mounts the servers that all sessions share, through DSH's own client. One that is slow joins later. */
export async function mountShared(port: Port, servers: Server[], states: States): Promise<void> {
  if (servers.length === 0) return
  let unloaded = false
  port.ctx.effect(() => () => {
    unloaded = true
  })
  const started = servers.map((server) => {
    const fail = (error: unknown): void => {
      if (!unloaded) states.off(server, error)
    }
    states.starting(server)
    const drop = (): void => states.dropped(server)
    return start(port, server, fail, drop).then(() => states.on(server, () => ({ tools: toolsOf(port, server) })), fail)
  })
  await atMost(Number(port.settings.values.mcpStartupWaitMs), Promise.all(started))
  states.reportLate(servers)
}

async function start(port: Port, server: Server, fail: (reason: string) => void, drop: () => void): Promise<void> {
  const launch = launchOf(port, server, { data: port.paths.data, workspace: process.cwd() })
  if (server.only !== null || server.except) {
    port.ctx.tools.guard(({ name, agent }) => {
      const origin = name.startsWith(server.prefix) ? serverToolOf(port, name, agent) : undefined
      // The name's first separator is not always the one after the server.
      const tool = origin?.server === server.name ? origin.tool : name.slice(server.prefix.length)
      return origin && !offers(server, tool) ? `${port.name} turns ${name} off` : undefined
    })
  }
  // The client reports that it has given up on a server only to its logger, which DSH does not display.
  const quiet = (): void => {}
  const giveUp = (text: unknown): void => {
    // After a failed re-sync, the last list of tools still serves.
    if (!String(text).includes('re-sync')) fail(launch.redact(String(text)))
  }
  const logger = { debug: quiet, info: quiet, warn: drop, error: giveUp }
  let connected: Promise<void> = Promise.resolve()
  // The fiber does not wait for the server: one that is still loading holds up DSH, and one that throws is logged.
  const fiber = await port.ctx.plugin({
    name: `${port.package}/mcp/${server.name}`,
    inject: client.inject,
    apply(ctx: Context) {
      connected = client.apply(ctx.extend({ logger }), configOf(server, launch))
      connected.catch(quiet)
    },
  })
  try {
    await connected
  } catch (error) {
    await fiber.dispose()
    throw new Error(launch.redact(causeOf(error)))
  }
}

function configOf(server: Server, { command, args, env, cwd, url, headers }: Launch): client.Config {
  const common = { serverName: server.name, toolCallTimeoutMs: server.timeoutMs ?? 60_000, failOnStartupError: true }
  const config: client.Config = server.url
    ? { ...common, transport: 'streamable-http', url, headers }
    : { ...common, transport: 'stdio', command, args, env, cwd }
  // The schema adds whatever else the running DSH requires.
  return client.Config(config)
}

/** The client wraps the real fault in others that say less. */
function causeOf(error: unknown): string {
  if (error instanceof Error && error.cause !== undefined) return causeOf(error.cause)
  const { code, data } = (error ?? {}) as { code?: unknown; data?: { status?: unknown } }
  // Version 1 of the SDK gives an HTTP status as the code.
  const status = data?.status ?? code
  if (status === 401 || status === 403)
    return `it wants a valid token (HTTP ${status}); the plugin's README names the variable`
  if (CONNECTION_CLOSED.includes(code)) return 'it ended before it had listed its tools'
  return reasonOf(error).slice(0, 500)
}

function toolsOf(port: Port, { prefix }: Server): number {
  return toolNamesOf(port).filter((name) => name.startsWith(prefix)).length
}
