import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-client-runtime/client'
import { addToSlot, addWords, type ClientPort, hostCalls } from 'dshgen/client'
import type { PanelCalls } from '../workflow.ts'
import { Panel } from './panel.tsx'
import { words } from './words.ts'

/** Adds a tab beside Chat: the one roomy slot that every DSH line has. */
export function apply(ctx: Context, port: ClientPort): void {
  const t = addWords(ctx, port, words)
  const call = hostCalls<PanelCalls>(ctx, port)

  async function openTranscript(parentSessionId: SessionId, childId: string): Promise<void> {
    // DSH opens only a child that it has listed.
    await ctx.sessions.refreshSubagents(parentSessionId)
    ctx.sessions.openSubagent({ parentSessionId, childSessionId: childId as SessionId, mode: 'one-shot' })
  }

  addToSlot(ctx, 'conversation.view', { id: port.name, order: 20, label: () => t('title') }, ({ sessionId }) => (
    <Panel
      key={sessionId}
      t={t}
      call={call}
      sessionId={sessionId}
      openTranscript={(childId) => openTranscript(sessionId, childId)}
    />
  ))
}
