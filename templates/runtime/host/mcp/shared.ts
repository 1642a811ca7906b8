import { serverToolOf } from '../../seams/server-tools.ts'
import type { Extras } from '../features/mcp.ts'
import type { Port } from '../port.ts'
import { connectWithDsh } from './dsh-client.ts'
import type { Connect } from './link.ts'
import { Link } from './link.ts'
import type { Server } from './server.ts'
import { offers } from './server.ts'
import type { States } from './states.ts'
import { atMost } from './states.ts'

/** Mounts the servers that all sessions share. One that is slow joins later. */
export async function mountShared(port: Port, servers: Server[], states: States, extras: Extras): Promise<void> {
  if (servers.length === 0) return
  const withDsh: Connect = async (run) => {
    await connectWithDsh(run)
    await extras.instructions?.(run)
  }
  const links =
    extras.remote?.(port, servers, states, withDsh) ?? servers.map((server) => new Link(port, server, states, withDsh))
  for (const link of links) {
    limitTools(port, link.server)
    if (link.server.url) restartWhenGone(port, link, states)
  }
  await atMost(Number(port.settings.values.mcpStartupWaitMs), Promise.all(links.map((link) => link.start())))
  states.reportLate(servers)
}

function limitTools(port: Port, server: Server): void {
  if (server.only === null && !server.except) return
  port.ctx.tools.guard(({ name, agent }) => {
    const origin = name.startsWith(server.prefix) ? serverToolOf(port, name, agent) : undefined
    // The name's first separator is not always the one after the server.
    const tool = origin?.server === server.name ? origin.tool : name.slice(server.prefix.length)
    return origin && !offers(server, tool) ? `${port.name} turns ${name} off` : undefined
  })
}

/** The turn waits this long for a restart, so that its next request does not lack the server's tools. */
const RESTART_WAIT_MS = 5000

/** How the MCP SDK words a call that got no answer, or an HTTP error for one. */
export const FAILED_REQUEST = /^(?:fetch failed$|(?:Streamable HTTP error: )?Error POSTing to endpoint)/

/**
 * DSH's client does not notice that an HTTP server has died, forgotten the session or stopped taking the token: every
 * call just fails. A new connection either mends that, or turns the server off with the reason.
 */
function restartWhenGone(port: Port, link: Link, states: States): void {
  port.ctx.on('tools/post-execute', async ({ name }, result, next) => {
    const decision = await next()
    const failed = name.startsWith(link.server.prefix) && result.isError && FAILED_REQUEST.test(result.error.message)
    if (failed && states.of(link.server).state === 'on') await atMost(RESTART_WAIT_MS, link.start())
    return decision
  })
}
