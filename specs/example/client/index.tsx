import type { Context } from '@deepseek-ai/cordis'
import { addPage, addWords, type ClientPort } from 'dshgen/client'
import { Steps } from './steps.tsx'
import { words } from './words.ts'

export function apply(ctx: Context, port: ClientPort): void {
  const t = addWords(ctx, port, words)
  addPage(ctx, port, { label: () => t('title') }, () => <Steps t={t} />)
}
