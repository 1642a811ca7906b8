import * as client from '@deepseek-ai/dsh-mcp-client'
import { reasonOf } from '../ledger.ts'
import { Refused, Unreachable } from './faults.ts'
import type { Run } from './link.ts'
import { timeoutOf } from './server.ts'

/** The error's code in versions 1 and 2 of the MCP SDK, which most packages cannot import. */
const CONNECTION_CLOSED: unknown[] = [-32000, 'CONNECTION_CLOSED']

/** Connects through DSH's own client, which speaks stdio and streamable HTTP with fixed headers. */
export async function connectWithDsh(run: Run): Promise<void> {
  // The client reports that it has given up on a server only to its logger, which DSH does not display.
  const quiet = (): void => {}
  const giveUp = (text: unknown): void => {
    // After a failed re-sync, the last list of tools still serves.
    if (!String(text).includes('re-sync')) run.fail(text)
  }
  const logger = { debug: quiet, info: quiet, warn: run.dropped, error: giveUp }
  try {
    await client.apply(run.port.ctx.extend({ logger }), configOf(run))
  } catch (error) {
    throw faultOf(error)
  }
}

function configOf({ server, launch: { command, args, env, cwd, url, headers } }: Run): client.Config {
  const common = { serverName: server.name, toolCallTimeoutMs: timeoutOf(server), failOnStartupError: true }
  const config: client.Config = server.url
    ? { ...common, transport: 'streamable-http', url, headers }
    : { ...common, transport: 'stdio', command, args, env, cwd }
  // The schema adds whatever else the running DSH requires.
  return client.Config(config)
}

/** The client wraps the real fault in others that say less. */
function faultOf(error: unknown): Error {
  const { code, data, cause } = (error ?? {}) as {
    code?: unknown
    data?: { status?: unknown; cause?: unknown }
    cause?: unknown
  }
  if (reasonOf(error) === 'fetch failed') return new Unreachable(error)
  if ((cause ?? data?.cause) !== undefined) return faultOf(cause ?? data?.cause)
  // Version 1 of the SDK gives an HTTP status as the code.
  const status = Number(data?.status ?? code)
  const reason = reasonOf(error).slice(0, 500)
  if (status >= 400) return new Refused(status, reason)
  return new Error(CONNECTION_CLOSED.includes(code) ? 'it ended before it had listed its tools' : reason)
}
