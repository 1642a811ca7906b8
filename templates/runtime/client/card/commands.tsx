import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-client-runtime/client'
import { type ReactNode, useEffect, useState } from 'react'
import { type CardCalls, cardReceiver } from '../../channel.ts'
import { callsTo } from '../calls.ts'
import type { ClientPort } from '../port.ts'
import { optional } from '../report.ts'
import { addToSlot } from '../slot.tsx'
import { Notice } from './notice.tsx'

// The declarations that we check against lack the package that sends this event.
declare module '@deepseek-ai/cordis' {
  interface Events {
    'command/executed'(sessionId: SessionId, name: string, result: { text?: string }): void
  }
}

/** Makes the setting commands answer in the page's language. */
export function translateCommands(ctx: Context, port: ClientPort): void {
  optional(ctx, port, 'commands answer in English', ['connection', 'locale'], (scope) => shareLanguage(scope, port))
}

/** Makes commands answer where the user can see it. */
export function showAnswers(ctx: Context, port: ClientPort, commands: string[]): void {
  optional(ctx, port, 'the answers of commands may not show', ['sessions', 'slots'], (scope) => {
    addToSlot(scope, 'shell.overlay', { id: `${port.package}:answer` }, () => (
      <Answer ctx={scope} commands={commands} />
    ))
  })
}

function shareLanguage(ctx: Context, port: ClientPort): void {
  const call = callsTo<CardCalls>(ctx, cardReceiver(port.package))
  // A call fails while DSH is disconnected. The commands then keep their language until the connection is back.
  const share = (): void => void call('useLanguage', ctx.locale.getSnapshot().active).catch(() => {})
  ctx.on('locale/change', share)
  ctx.on('connection/reset', share)
  share()
}

/** DSH shows a command's answer in the conversation, which is hidden until the session's first turn. */
function Answer({ ctx, commands }: { ctx: Context; commands: string[] }): ReactNode {
  const [answer, setAnswer] = useState<{ text?: string; at: number }>()
  useEffect(() => {
    const stop = ctx.on('command/executed', (sessionId, name, result) => {
      const isBlank = ctx.sessions.list.getSnapshot().byId[sessionId]?.blank !== false
      if (commands.includes(name)) setAnswer(isBlank ? { ...result, at: Date.now() } : undefined)
    })
    return () => void stop()
  }, [ctx, commands])
  return answer?.text ? <Notice key={answer.at} text={answer.text} onEnd={() => setAnswer(undefined)} /> : null
}
