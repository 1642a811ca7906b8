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
