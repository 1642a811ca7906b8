import type { Server } from '../mcp/server.ts'
import { mountShared } from '../mcp/shared.ts'
import { States } from '../mcp/states.ts'
import type { Port } from '../port.ts'

export function mount(port: Port, servers: Server[]): Promise<void> {
  return mountShared(port, servers, new States(port))
}
