import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import { addCaveat, isSubagent, type Port, reasonOf } from 'dshgen/host'
import { noteRow, type Question, writeReason } from '../reason.ts'
import { commandQuestion } from './commands.ts'
import { editQuestion } from './edits.ts'
import { foldersOf } from './folders.ts'
import { type Arguments, WouldFail } from './simulate.ts'
import { askThrough, REFUSAL, userFacing } from './subagents.ts'

const CAVEATS = {
  never: {
    en: 'But nothing is asked in this session: it has Full access, or another setting under which DSH shows no questions.',
    zh: '但本会话不会询问：它处于完全权限，或其他不显示审批的设置之下。',
  },
  pass: {
    en: 'Subagents are not asked about; the plugin’s card can change that.',
    zh: '子智能体的操作不会询问，可在插件设置中更改。',
  },
  ask: { en: 'Subagents are asked about here too.', zh: '子智能体的操作也会在这里询问。' },
  refuse: { en: 'Subagents are refused.', zh: '子智能体的此类操作会被拒绝。' },
}

export function apply(ctx: Context, port: Port): void {
  // Registers first, but decides after the other listeners: no plugin's allow skips the question, and no deny is
  // overridden by it.
  ctx.on('tools/pre-execute', async (call, next) => decide(port, call, await next()), { prepend: true })
  for (const name of ['editEnabled', 'bashEnabled'] as const) {
    addCaveat(port, name, (agent) => CAVEATS[nobodyIsAsked(ctx, agent) ? 'never' : port.config.subagents])
  }
}

async function decide(port: Port, call: ToolExecution, others: PreToolDecision): Promise<PreToolDecision> {
  if (others.kind !== 'allow' && others.kind !== 'ask') return others
  try {
    const { ctx, config } = port
    const delegated = call.agent !== undefined && isSubagent(call.agent)
    if (delegated && config.subagents === 'pass') return others
    const user = userFacing(ctx, call.agent)
    const question = await questionAbout(port, call, user)
    if (question === undefined) return others
    if (others.kind === 'ask' && others.reason) question.rows.unshift(noteRow('also', others.reason))
    if (!delegated) return { kind: 'ask', reason: writeReason(question) }
    if (config.subagents === 'refuse' || user === undefined) return { kind: 'deny', reason: REFUSAL }
    question.rows.unshift(noteRow('subagent'))
    return await askThrough(ctx, user, call, writeReason(question))
  } catch (error) {
    // Refuse it here. If the prediction of failure were wrong, letting the call through would change a file unasked.
    if (error instanceof WouldFail) return { kind: 'deny', reason: error.message }
    return { kind: 'ask', reason: `${port.package} could not judge this ${call.name} call: ${reasonOf(error)}` }
  }
}

async function questionAbout(port: Port, call: ToolExecution, user: Agent | undefined): Promise<Question | undefined> {
  const { editEnabled, editTools, bashEnabled, bashTools } = port.config
  const isEdit = editEnabled && editTools.includes(call.name)
  const isCommand = bashEnabled && bashTools.includes(call.name)
  if (!(isEdit || isCommand) || nobodyIsAsked(port.ctx, user)) return undefined
  const args = (call.arguments ?? {}) as Arguments
  const folders = foldersOf(port, call, user?.session.header.cwd)
  return isEdit ? editQuestion(port, call, args, folders) : commandQuestion(port, call, args, folders)
}

/** Under the policy `never`, DSH rejects a question without showing it, so asking would forbid every edit. */
function nobodyIsAsked(ctx: Context, agent: Agent | undefined): boolean {
  const approval = ctx.get('approval')
  return ((agent && approval?.overrideOf(agent.session)) ?? approval?.config.policy) === 'never'
}
