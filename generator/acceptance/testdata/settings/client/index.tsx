import type { Context } from '@deepseek-ai/cordis'
import { addToSlot, addWords, type ClientPort, hostCalls, optional } from 'dshgen/client'
import { useState } from 'react'
import type { Api } from '../api.ts'

export function apply(ctx: Context, port: ClientPort): void {
  const t = addWords(ctx, port, { en: { ask: 'Double {n}' }, zh: { ask: '加倍 {n}' } })
  const call = hostCalls<Api>(ctx, port)
  addToSlot(ctx, 'sidebar.footer.action', { id: port.name }, () => {
    const [answer, setAnswer] = useState('')
    const ask = async (): Promise<void> => {
      const doubled = await call('double', { number: 21 }, new AbortController().signal)
      setAnswer(`${doubled}, ${await call('refuse').catch((error: Error) => error.message)}`)
    }
    return (
      <p>
        <button type="button" onClick={ask}>{t('ask', { n: 21 })}</button> {answer}
      </p>
    )
  })
  optional(ctx, port, 'the absent part', ['noSuchService'], () => console.error('the absent part started'))
  optional(ctx, port, 'the broken part', ['slots'], () => {
    throw new Error('on purpose')
  })
}
