import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Port } from 'dshgen/host'
import type { Question, Row } from '../reason.ts'
import { isAllowed } from './allow.ts'
import type { Arguments } from './simulate.ts'

/** What to ask about a call of a shell tool, if anything. */
export function commandQuestion(port: Port, call: ToolExecution, args: Arguments): Question | undefined {
  const { command, description } = args
  if (typeof command === 'string' && (command.trim() === '' || isAllowed(command, port.config.bashAllow)))
    return undefined
  if (isEscalation(port, call, args)) return undefined
  const lines = (typeof command === 'string' ? command : JSON.stringify(args)).split('\n')
  const subject = typeof description === 'string' && description.trim() !== '' ? description : 'run a command'
  return {
    tool: call.name,
    subject,
    rows: [...optionsOf(args), ...lines.map((line) => ({ text: `$ ${line}` }))],
  }
}

/**
 * DSH asks by itself before it widens the sandbox. The arguments alone prove nothing:
 * a tool that does not take them, such as the minimal preset's shell, ignores them and runs the command.
 */
function isEscalation({ ctx }: Port, { name, agent }: ToolExecution, args: Arguments): boolean {
  if (typeof args.sandbox_permissions !== 'string' || typeof args.justification !== 'string') return false
  const declared = ctx.get('tools')?.get(name, agent)?.parameters.properties ?? {}
  const mode = ctx.get('sandboxPolicy')?.resolve({ session: agent?.session }).mode
  return Object.hasOwn(declared, 'sandbox_permissions') && mode !== undefined && mode !== args.sandbox_permissions
}

function optionsOf({ workdir, run_in_background, timeoutMs }: Arguments): Row[] {
  const options = [
    typeof workdir === 'string' && `workdir: ${workdir}`,
    run_in_background === true && 'background',
    typeof timeoutMs === 'number' && `timeout ${timeoutMs}ms`,
  ].filter(Boolean)
  return options.length > 0 ? [{ text: options.join(' · ') }] : []
}
