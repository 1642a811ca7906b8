import { createHash } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-tools'
import type { Port } from '../host/port.ts'
import { wrongLine } from '../line.ts'

/** A tool of an MCP server, under the name that the server gave it. */
export interface ServerTool {
  server: string
  tool: string
}

/** DSH's client shortens a name that is too long, or replaces its odd characters, and then ends it with this. */
const DIGEST = /_([0-9a-f]{12})$/
const PARTS = /^mcp__(.+?)__(.+)$/s

/** The tools that this package registers itself, by their names in DSH. */
const ownTools = new Map<string, ServerTool>()

/** The name that DSH's client gives a server's tool. */
export function dshNameOf(origin: ServerTool): string {
  const whole = `mcp__${origin.server}__${origin.tool}`
  const plain = whole.replaceAll(/[^\w-]/g, '_')
  return plain === whole && whole.length <= 64 ? whole : `${plain.slice(0, 51)}_${digestOf(origin)}`
}

function digestOf({ server, tool }: ServerTool): string {
  return createHash('sha256').update(`${server}\0${tool}`).digest('hex').slice(0, 12)
}

export function nameServerTool(name: string, origin: ServerTool): void {
  ownTools.set(name, origin)
}

/**
 * Tells which server's tool a DSH tool is, if any. Upstream's matchers and lists use the server's own name for it, so
 * this throws rather than guess a name that DSH has changed. Needs `tools`.
 */
export function serverToolOf(port: Port, name: string, agent?: Agent): ServerTool | undefined {
  const own = ownTools.get(name)
  const [, server, tool] = PARTS.exec(name) ?? []
  if (own || server === undefined || tool === undefined) return own
  const digest = DIGEST.exec(name)?.[1]
  const definition = digest === undefined ? undefined : port.ctx.tools.get(name, agent)
  if (!definition) return { server, tool }
  // DSH's client has no call for the real name, but includes it in its text for an empty result. The digest confirms
  // it.
  const [block] = definition.output.render({}, { content: [] })
  const real = block?.type === 'text' ? /^\((.*) returned no /s.exec(block.text)?.[1] : undefined
  if (real !== undefined && name.endsWith(`__${real}`)) return { server: name.slice(5, -real.length - 2), tool: real }
  // A server's name may itself hold the separator.
  const servers = Array.from(name.matchAll(/_(?=_)/g), ({ index }) => name.slice(5, index))
  const proven = servers.find((one) => digestOf({ server: one, tool: `${real}` }) === digest)
  if (real === undefined || proven === undefined) throw wrongLine(port, `how it names MCP tools such as ${name}`)
  return { server: proven, tool: real }
}

/** The server's name for a tool as most source hosts spell it, with `_` for each odd character, and as it is. */
export function spellingsOf({ tool }: ServerTool): string[] {
  return [...new Set([tool.replaceAll(/[^\w-]/g, '_'), tool])]
}
