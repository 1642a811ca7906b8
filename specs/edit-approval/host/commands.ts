import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolDefinition, ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Port } from 'dshgen/host'
import { noteRow, type Question, type Row } from '../reason.ts'
import { isAllowed } from './allow.ts'
import type { Folders } from './folders.ts'
import type { Arguments } from './simulate.ts'

/** What to ask about a call of a shell tool, if anything. */
export function commandQuestion(
  port: Port,
  call: ToolExecution,
  args: Arguments,
  folders: Folders,
): Question | undefined {
  const { command, description } = args
  if (typeof command === 'string' && (command.trim() === '' || isAllowed(command, port.config.bashAllow)))
    return undefined
  if (isEscalation(port, call, args)) return undefined
  const lines = (typeof command === 'string' ? command : JSON.stringify(args)).split('\n')
  const subject = typeof description === 'string' ? description : ''
  return {
    tool: call.name,
    subject,
    rows: [...optionsOf(args, folders), ...lines.map((text): Row => ({ kind: 'command', text }))],
  }
}

/**
 * DSH asks by itself before it widens the sandbox. The arguments alone prove nothing:
 * a tool that does not take them, such as the minimal preset's shell, ignores them and runs the command.
 */
function isEscalation({ ctx }: Port, call: ToolExecution, args: Arguments): boolean {
  const { name, agent } = call
  if (typeof args.sandbox_permissions !== 'string' || typeof args.justification !== 'string') return false
  // After DSH 0.2.3-alpha.2 a call carries its tool, which `get` may no longer list.
  const tool = (call as { definition?: ToolDefinition }).definition ?? ctx.get('tools')?.get(name, agent)
  const declared = tool?.parameters.properties ?? {}
  const mode = ctx.get('sandboxPolicy')?.resolve({ session: agent?.session }).mode
  return Object.hasOwn(declared, 'sandbox_permissions') && mode !== undefined && mode !== args.sandbox_permissions
}

function optionsOf({ workdir, run_in_background, timeoutMs }: Arguments, { moved, nameOf }: Folders): Row[] {
  const folder = typeof workdir === 'string' ? workdir : undefined
  return [
    (moved || folder !== undefined) && noteRow('folder', nameOf(folder ?? '.')),
    run_in_background === true && noteRow('background'),
    typeof timeoutMs === 'number' && noteRow('timeout', String(timeoutMs)),
  ].filter((row) => row !== false)
}
