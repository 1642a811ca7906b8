import { callTool, type Turn } from '../../seams/tool-calls.ts'
import { textOf } from '../message.ts'
import type { Port } from '../port.ts'

/** What one plugin tells the others of its agents. Packages of different releases exchange this: only add to it. */
export interface Listing {
  /** The tool that starts them. */
  tool: string
  /** What the tool calls each agent, by its full name upstream, such as `kit:review:security`. */
  agents: Record<string, string>
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'dshgen/list-agents'(listings: Listing[]): void
  }
}

/** Lets other plugins find this one's agents, for as long as the part runs. */
export function publishAgents(port: Port, listing: Listing): void {
  port.ctx.on('dshgen/list-agents', (listings) => void listings.push(listing), { global: true })
}

/** The agents of every generated plugin that is running, this one's too. */
export function installedAgents(port: Port): Listing[] {
  const listings: Listing[] = []
  port.ctx.emit('dshgen/list-agents', listings)
  return listings
}

/** A plugin's agent tool, and what that tool calls one of its agents. */
interface Address {
  tool: string
  agent: string
}

/** Finds an agent of any running plugin by its full name upstream. */
export function installedAgent(port: Port, fullName: string): Address | undefined {
  const owner = installedAgents(port).find(({ agents }) => Object.hasOwn(agents, fullName))
  return owner && { tool: owner.tool, agent: String(owner.agents[fullName]) }
}

/** Starts an agent through its plugin's tool, so that the plugin's settings and hooks apply. Gives its answer. */
export async function callAgent(turn: Turn, { tool, agent }: Address, args: object): Promise<string> {
  const result = await callTool(turn, tool, { ...args, agent })
  if (result.isError) throw new Error(textOf(result).replace(/^Error: /, ''))
  return textOf(result)
}
