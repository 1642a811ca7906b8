import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { SubagentResult } from '@deepseek-ai/dsh-subagent'
import { userMessage } from '../../host/message.ts'
import { eventsOf } from '../sessions.ts'
import type { Child, Task } from './host.ts'

/** Gives a task to a stored subagent. No release has a call that does so and hands the answer to the caller. */
export async function resumeChild(sessionId: string, task: Task): Promise<Child> {
  const { parent, signal, agentOptions } = task
  // Loaded here, so that a release without this export loses only the resuming.
  const { applyChildComposition } = await import('@deepseek-ai/dsh-subagent')
  // The owner is the calling context at first, then `parentAgent`. Not run: 0.2.1-rc.3 has `ownerAgent`, and later ones none.
  const owner = { parentAgent: parent, ownerAgent: parent }
  const { agent, dispose } = await parent.ctx.agents.resume({
    ...owner,
    resumeSessionId: sessionId as SessionId,
    agentOptions,
    signal,
    setup: (ctx: Context) => applyChildComposition(ctx, parent, {}),
  })
  return { result: takeTurn(agent, task), dispose }
}

async function takeTurn(agent: Agent, { prompt, signal }: Task): Promise<SubagentResult> {
  const earlier = eventsOf(agent.session).length
  if (!signal.aborted) {
    const cancel = (): void => agent.cancel({ kind: 'parent' })
    // A task that a crash left in the inbox would run first.
    agent.inbox.clear()
    agent.followup(userMessage(prompt))
    signal.addEventListener('abort', cancel)
    await agent.whenIdle().finally(() => signal.removeEventListener('abort', cancel))
  }
  const events = eventsOf(agent.session).slice(earlier)
  const ending = events.findLast((event) => event.type === 'turn/end')?.data.reason.kind ?? 'aborted'
  return {
    output: events.findLast((event) => event.type === 'assistant/message')?.data.message.content ?? [],
    stopReason: ending === 'completed' || ending === 'aborted' || ending === 'max-tokens' ? ending : 'error',
  }
}
