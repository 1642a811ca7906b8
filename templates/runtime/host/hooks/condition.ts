import { relative, sep } from 'node:path'
import { isListed } from '../wildcard.ts'
import type { CallView, Condition } from './types.ts'

/** Whether a call meets a hook's `if`. */
export function meets(condition: Condition, { name, input }: CallView, workspace: string): boolean {
  if (!isListed(condition.tools, name)) return false
  if (condition.path !== undefined) {
    return new RegExp(condition.path, 's').test(relative(workspace, String(input.file_path)).split(sep).join('/'))
  }
  if (condition.command === undefined) return true
  const line = String(input.command)
  const pattern = new RegExp(condition.command, 's')
  const commands = simpleCommands(line)
  // As in Claude Code, the hook runs if the line's commands cannot be determined.
  if (commands === undefined || (condition.open && /[$`]/.test(line))) return true
  return commands.some((command) => pattern.test(command))
}

const TOKEN = /\\.|'[^']*'|"(?:\\.|[^"\\])*"|[<>]&|&>|./gs
const SEPARATOR = /^[;&|()`\n]$/
const PREAMBLE = /^(?:(?:\w+=(?:'[^']*'|"[^"]*"|\S)*|if|then|elif|else|while|until|do|time|[!{])\s+)*/

/** The simple commands of a shell line, those in substitutions too, or undefined if its quotes do not close. */
function simpleCommands(line: string): string[] | undefined {
  const commands = ['']
  const nested: string[] = []
  for (const [token] of line.matchAll(TOKEN)) {
    if (token === '"' || token === "'") return undefined
    if (token.startsWith('"') && /\$\(|`/.test(token))
      nested.push(
        ...token
          .slice(1, -1)
          .split(/[;&|()`\n]/)
          .slice(1),
      )
    if (SEPARATOR.test(token)) commands.push('')
    else commands[commands.length - 1] += token === '\\\n' ? ' ' : token
  }
  return [...commands, ...nested].map((command) => command.trim().replace(PREAMBLE, '').replaceAll(/\s+/g, ' '))
}
