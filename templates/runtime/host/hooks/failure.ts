import type { Agent } from '@deepseek-ai/dsh-agent'
import { showFault } from '../../seams/notices.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { report } from '../report.ts'
import { visible } from '../visible.ts'
import { ScriptError, StartError } from './reply.ts'
import type { Hook, Verdict } from './types.ts'
import { isGuarded } from './verdict.ts'

export function failureOf({ event, label }: Hook): string {
  return `${event} hook ${label} failed`
}

/** Reports a hook's failure, shows it to the user, and decides whether it refuses what the hook guards. */
export function failureVerdict(port: Port, agent: Agent, hook: Hook, error: unknown): Verdict {
  report(port, failureOf(hook), error)
  const guards = !hook.background && isGuarded(hook.moment)
  const start = error instanceof StartError ? error : undefined
  // A script that ran and failed is treated as its source host would treat it. A guard that could not start has checked
  // nothing, so it refuses.
  const refuses = guards && (hook.failClosed || start?.blocked || !(error instanceof ScriptError))
  const outcome = refuses ? 'a guard failed, and refused' : 'a guard was skipped'
  // The page cuts the first line short, so the cause comes before the command.
  const cause = start?.line ?? reasonOf(error)
  showFault(port, agent, `${guards ? outcome : 'a hook failed'}: ${cause}\n${hook.event}: ${hook.label}`)
  return refuses ? { block: visible(`The ${failureOf(hook)}, so this is refused: ${reasonOf(error)}`) } : {}
}
