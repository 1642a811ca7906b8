import type { Context } from '@deepseek-ai/cordis'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import { type Port, reasonOf } from 'dshgen/host'
import { type Question, writeReason } from '../reason.ts'
import { commandQuestion } from './commands.ts'
import { editQuestion } from './edits.ts'
import { type Arguments, WouldFail } from './simulate.ts'

export function apply(ctx: Context, port: Port): void {
  // First in line, and after the others have spoken: no plugin's allow skips the question, and no deny is lost to it.
  ctx.on('tools/pre-execute', async (call, next) => decide(port, call, await next()), { prepend: true })
}

async function decide(port: Port, call: ToolExecution, others: PreToolDecision): Promise<PreToolDecision> {
  if (others.kind !== 'allow' && others.kind !== 'ask') return others
  try {
    const question = await questionAbout(port, call)
    if (question === undefined) return others
    if (others.kind === 'ask' && others.reason) question.rows.unshift({ text: `Also: ${others.reason}` })
    return { kind: 'ask', reason: writeReason(question) }
  } catch (error) {
    // Leaving such a call to fail by itself would let it through unasked whenever the forecast is wrong.
    if (error instanceof WouldFail) return { kind: 'deny', reason: error.message }
    return { kind: 'ask', reason: `${port.package} could not judge this ${call.name} call: ${reasonOf(error)}` }
  }
}

async function questionAbout(port: Port, call: ToolExecution): Promise<Question | undefined> {
  const { editEnabled, editTools, bashEnabled, bashTools } = port.config
  const isEdit = editEnabled && editTools.includes(call.name)
  const isCommand = bashEnabled && bashTools.includes(call.name)
  if (!(isEdit || isCommand) || nobodyIsAsked(port, call)) return undefined
  const args = (call.arguments ?? {}) as Arguments
  return isEdit ? editQuestion(port, call, args) : commandQuestion(port, call, args)
}

/** Under the policy `never`, DSH rejects a question without showing it, so asking would forbid every edit. */
function nobodyIsAsked({ ctx }: Port, { agent }: ToolExecution): boolean {
  const approval = ctx.get('approval')
  return ((agent && approval?.overrideOf(agent.session)) ?? approval?.config.policy) === 'never'
}
