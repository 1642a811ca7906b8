import type { Context } from '@deepseek-ai/cordis'
import { addToSlot, addWords, type ClientPort, hostCalls } from 'dshgen/client'
import type { PanelCalls } from '../workflow.ts'
import { Panel } from './panel.tsx'
import { openTranscript } from './transcript.ts'
import { words } from './words.ts'

/** Adds a tab beside Chat: the only large slot that every DSH line has. */
export function apply(ctx: Context, port: ClientPort): void {
  const t = addWords(ctx, port, words)
  const call = hostCalls<PanelCalls>(ctx, port)

  addToSlot(ctx, 'conversation.view', { id: port.name, order: 20, label: () => t('title') }, ({ sessionId }) => (
    <Panel
      key={sessionId}
      t={t}
      call={call}
      sessionId={sessionId}
      openTranscript={(childId) => openTranscript(ctx, sessionId, childId)}
    />
  ))
}
