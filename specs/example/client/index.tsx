import type { Context } from '@deepseek-ai/cordis'
import { addToSlot, addWords, type ClientPort } from 'dshgen/client'
import { Steps } from './steps.tsx'
import { words } from './words.ts'

export function apply(ctx: Context, port: ClientPort): void {
  const t = addWords(ctx, port, words)
  addToSlot(ctx, 'settings.section', { id: port.name, order: 90, label: () => t('title') }, () => <Steps t={t} />)
}
