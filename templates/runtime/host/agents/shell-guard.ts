import type { ToolGuard } from '@deepseek-ai/dsh-tools'
import type { Port } from '../port.ts'
import { describeRules, whyRefused } from './shell-rules.ts'

/** The arguments of `bash` that do not change what a line means. A later release might add one that does. */
const KNOWN_ARGUMENTS =
  /^(?:command|description|timeoutMs|workdir|run_in_background|sandbox_permissions|justification)$/

/** Holds an agent's `bash` to these patterns. Without any, its shell is not limited. */
export function shellGuard(port: Port, patterns: readonly string[] | undefined): ToolGuard | undefined {
  if (patterns === undefined) return undefined
  const root = port.paths.payload
  return (call) => {
    if (call.name !== 'bash') return undefined
    const args = (call.arguments ?? {}) as Record<string, unknown>
    const unknown = Object.keys(args).find((name) => !KNOWN_ARGUMENTS.test(name))
    const reason = unknown ? `Leave out ${unknown}.` : whyRefused(patterns, root, String(args.command ?? ''))
    return reason && `Nothing was run. ${reason} ${describeRules(patterns, root)}`
  }
}
