import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import type { ApprovalOutcome, ApprovalRequest } from '@deepseek-ai/dsh-user-approval'
import { isSubagent } from 'dshgen/host'

export const REFUSAL =
  'The user approves each such call, and cannot be asked from a subagent. Report what you would have done.'

/** The agent that the user talks to: this one, or the one that its subagents descend from. Undefined if it has gone. */
export function userFacing(ctx: Context, agent: Agent | undefined): Agent | undefined {
  if (agent === undefined || !isSubagent(agent)) return agent
  const { parentSession } = agent.session.header
  return userFacing(ctx, parentSession && ctx.get('agents')?.get(parentSession))
}

/** Asks in the user's conversation, as DSH rejects every question that a subagent asks in its own. */
export async function askThrough(
  ctx: Context,
  agent: Agent,
  call: ToolExecution,
  reason: string,
): Promise<PreToolDecision> {
  const request = { agent, toolName: call.name, reason, signal: call.signal }
  let outcome: ApprovalOutcome | undefined = await askThePage(ctx, request)
  // DSH 0.1.0 shows only a question that the approval service has logged.
  if (outcome === 'unavailable' && agent.status !== 'idle') outcome = await ctx.get('approval')?.request(request)
  if (outcome === 'allowed-once') return { kind: 'allow' }
  return { kind: 'deny', reason: outcome === 'rejected' ? `the user rejected this ${call.name} call` : REFUSAL }
}

/** The approval service asks only inside a turn, and the parent of a background subagent waits between turns. */
async function askThePage(ctx: Context, request: ApprovalRequest): Promise<ApprovalOutcome> {
  const { scopeTarget } = await import('@deepseek-ai/dsh-scope')
  const target = scopeTarget(request.agent, request.agent) as never
  return ctx.waterfall(target, 'approval/request', request, () => Promise.resolve<ApprovalOutcome>('unavailable'))
}
