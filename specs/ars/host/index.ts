import type { Context } from '@deepseek-ai/cordis'
import { addStatus, type Port } from 'dshgen/host'

/** Upstream's hooks keep each agent to the files of its phase. The port has no such fence, and its status says so. */
export function apply(_ctx: Context, port: Port): void {
  addStatus(port, 'phaseFence', () => 'unavailable')
  addStatus(
    port,
    'phaseFenceReason',
    () => "The guard protects the plugin's files from every agent alike; it keeps no agent to a write scope.",
  )
}
