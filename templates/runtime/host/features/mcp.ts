import type { BoundServer, bound } from '../mcp/bound.ts'
import type { instructions } from '../mcp/instructions.ts'
import type { remote } from '../mcp/remote.ts'
import type { Server } from '../mcp/server.ts'
import { mountShared } from '../mcp/shared.ts'
import { States } from '../mcp/states.ts'
import type { Port } from '../port.ts'
import { runsPrograms } from '../project.ts'

/** The modules that import the MCP SDK. A package has only those that its servers need. */
export interface Extras {
  bound?: typeof bound
  instructions?: typeof instructions
  remote?: typeof remote
}

export async function mount(port: Port, servers: Server[], extras: Extras = {}): Promise<void> {
  if (!runsPrograms(port)) return
  const states = new States(port)
  const perSession = servers.filter((server): server is BoundServer => server.session !== undefined)
  const shared = servers.filter((server) => server.session === undefined)
  await Promise.all([
    mountShared(port, shared, states, extras),
    ...perSession.map((server) => extras.bound?.(port, server, states)),
  ])
}
