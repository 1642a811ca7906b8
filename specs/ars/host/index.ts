import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { addStatus, optional, type Port } from 'dshgen/host'
import { addScreeningTool } from './screening/tool.ts'

const FENCE =
  'An agent that has "writes" under "agents" is held to them when ars_agent starts it: its file tools are refused for any other ' +
  'path, counted from the workspace with links followed, and it has no shell, script, subagent or MCP tool. Not held: the main ' +
  'session, a role that it plays itself or gives to DSH\'s subagent tool, and the agents without "writes". ' +
  'Agents of the same phase number share its folders.'

export function apply(_ctx: Context, port: Port): void {
  // The one setting switches the status and the agents together, so whoever can read this has the fence.
  addStatus(port, 'phaseFence', () => 'enforced')
  addStatus(port, 'phaseFenceReason', () => FENCE)
  if (port.config.tools && existsSync(join(port.paths.payload, 'sr-screener'))) {
    const services = ['tools', 'subagents', 'subprocess', 'sandbox', 'sandboxPolicy', 'shellEnv']
    optional(port, 'the screening tool', services, addScreeningTool)
  }
}
