import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-client-runtime/client'

// The declarations that we check against predate this service.
interface Navigation {
  openSession(target: { parentSessionId: SessionId; childSessionId: SessionId; mode: 'unknown' }): unknown
}

/** Shows a subagent's session in the conversation view. */
export async function openTranscript(ctx: Context, parentSessionId: SessionId, childId: string): Promise<void> {
  const child = { parentSessionId, childSessionId: childId as SessionId }
  const sessions: Partial<Context['sessions']> = ctx.sessions
  if (sessions.openSubagent === undefined) {
    // By DSH 0.2.1 another service navigates, and finds the mode itself. It depends on the release that ran the role.
    await (ctx.get('uiWorkspace') as Navigation).openSession({ ...child, mode: 'unknown' })
    return
  }
  // DSH opens only a child that it has listed.
  await ctx.sessions.refreshSubagents(parentSessionId)
  ctx.sessions.openSubagent({ ...child, mode: 'one-shot' })
}
