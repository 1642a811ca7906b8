import { sectionOrderOf } from '../../seams/sections.ts'
import type { Port } from '../port.ts'
import { addSection } from '../register.ts'
import { optional } from '../report.ts'
import type { Server } from './server.ts'

/** They go into every request. This is close to what DSH's own client allows. */
const MOST_CHARACTERS = 32_000
/** After the guidance for DSH's tools, on a release that has no place for MCP servers. */
const ORDER = 190

/** Puts a text about a server in the system prompt, where DSH's client puts a server's instructions. */
export function showInstructions(port: Port, server: Server, read: () => string | undefined, topic = 'mcp'): void {
  const text = (): string => {
    const whole = read()?.trim() ?? ''
    const kept = whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}\n[The rest is left out.]` : whole
    return kept && `### MCP server: ${server.name}\n\n${kept}`
  }
  optional(port, `the instructions of MCP server ${server.name} are left out`, ['systemPrompt'], (scoped) => {
    const order = sectionOrderOf(scoped, 'MCP_SERVERS') ?? ORDER
    addSection(scoped, { name: `${port.name}:${topic}:${server.name}`, order, text })
  })
}
