import type { Context } from '@deepseek-ai/cordis'
import { addToSlot, addWords, type ClientPort } from 'dshgen/client'
import { Panel } from './panel.tsx'
import { selectPending } from './pending.ts'
import { words } from './words.ts'

/** After the model's questions to the user (0), and before DSH's own approval panel (1). */
const PRIORITY = 0.5

export function apply(ctx: Context, port: ClientPort): void {
  const t = addWords(ctx, port, words)
  addToSlot(ctx, 'conversation.composer', { priority: PRIORITY, select: selectPending }, ({ matched }) => (
    <Panel key={matched.key} pending={matched} t={t} />
  ))
}
