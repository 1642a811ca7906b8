import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ReasoningEffortId } from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { applyChildComposition } from '@deepseek-ai/dsh-subagent'
import { addSection, type Port, type Role, RoleError, reasonOf, textOf, userMessage, within } from 'dshgen/host'
import { keepOnly } from './confine.ts'

/** `runRole` in a session that an earlier run left. DSH restores only its history, so the rest is applied again. */
export async function resumeRole(port: Port, role: Role, sessionId: string): Promise<string> {
  const { effort, ...route } = currentRoute(role)
  const { agent, dispose } = await role.parent.ctx.agents.resume({
    resumeSessionId: sessionId as SessionId,
    agentOptions: route,
    signal: role.signal,
    setup: (ctx) => {
      applyChildComposition(ctx, role.parent, {})
      ctx.on('agent/request', async (_, next) => {
        const { reasoningEffort: _earlier, ...config } = await next()
        return { ...config, ...(effort && { reasoningEffort: effort as ReasoningEffortId }) }
      })
    },
  })
  try {
    const own = within(port, agent.ctx)
    addSection(own, { name: 'deployment:persona', order: 0, text: role.persona })
    keepOnly(agent, role.allow ?? [])
    if (role.guard) agent.ctx.tools.guard(role.guard)
    role.setup?.(own, agent)
    return await takeTurn(role, agent)
  } finally {
    await dispose()
  }
}

function currentRoute({ parent, ...role }: Role): { provider: string; model: string; effort: string | undefined } {
  const latest = parent.session.requestHeader()?.config
  const provider = role.provider ?? latest?.provider ?? parent.options.provider ?? ''
  const model = role.model ?? latest?.model ?? parent.options.model ?? ''
  const inherited = provider === latest?.provider && model === latest.model ? latest.reasoningEffort : undefined
  return { provider, model, effort: role.effort ?? inherited }
}

async function takeTurn(role: Role, agent: Agent): Promise<string> {
  const cancel = (): void => agent.cancel({ kind: 'parent' })
  const silence = setTimeout(cancel, role.idleMs)
  const seen = { text: '', steps: 0, ending: 'aborted', failure: '' }
  agent.ctx.on('agent/pre-step', async (_, next) =>
    ++seen.steps > (role.maxSteps ?? Number.POSITIVE_INFINITY) ? { kind: 'reject' } : await next(),
  )
  agent.ctx.on('agent/error', ({ error }) => {
    seen.failure = reasonOf(error)
  })
  agent.ctx.on('session/event', (session, event) => {
    if (session.id !== agent.id) return
    silence.refresh()
    if (event.type === 'assistant/message') seen.text = textOf(event.data.message)
    if (event.type === 'turn/end') seen.ending = event.data.reason.kind
  })
  role.signal.addEventListener('abort', cancel)
  try {
    role.signal.throwIfAborted()
    // A task that a crash left in the inbox is in the queue too.
    agent.inbox.clear()
    agent.followup(userMessage(role.prompt))
    await agent.whenIdle()
  } finally {
    clearTimeout(silence)
    role.signal.removeEventListener('abort', cancel)
  }
  if (seen.ending === 'completed') return seen.text
  throw new RoleError(role.name, seen.ending === 'blocked' ? 'max-steps' : seen.ending, seen.text, seen.failure)
}
