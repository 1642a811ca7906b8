import { runRole } from '../../role.ts'
import type { Bridge } from '../bridge.ts'
import { VERIFIER } from '../bridge.ts'
import { ANSWER_FORMAT, questionOf, verdictOf } from '../question.ts'
import { inTime } from '../run.ts'

const TOOLS = ['read', 'read_image', 'glob', 'grep', 'bash', 'pwsh']
const MOST_STEPS = 50

/** Runs hooks of the type agent: a subagent that may read, search and run commands before it decides. */
export function verifier(bridge: Bridge): void {
  bridge.intercept(async (run, next) => {
    if (!run.hook.question?.hasTools) return await next(run)
    const role = {
      name: VERIFIER,
      persona: `${ANSWER_FORMAT} Check the facts with your tools first, and change nothing.`,
      prompt: questionOf(run),
      parent: run.occasion.agent,
      allow: TOOLS,
      maxSteps: MOST_STEPS,
    }
    return verdictOf(run.hook, await inTime(run, (signal) => runRole(bridge.port, { ...role, signal })))
  })
}
