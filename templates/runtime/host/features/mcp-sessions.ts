import type { BoundServer } from '../mcp/bound.ts'
import { mountBound } from '../mcp/bound.ts'
import type { Server } from '../mcp/server.ts'
import { mountShared } from '../mcp/shared.ts'
import { States } from '../mcp/states.ts'
import type { Port } from '../port.ts'

/** Replaces mcp.ts when some of the servers are bound to the session. */
export async function mount(port: Port, servers: Server[]): Promise<void> {
  const states = new States(port)
  const bound = servers.filter((server): server is BoundServer => server.session !== undefined)
  const shared = servers.filter((server) => server.session === undefined)
  await Promise.all([mountShared(port, shared, states), ...bound.map((server) => mountBound(port, server, states))])
}
