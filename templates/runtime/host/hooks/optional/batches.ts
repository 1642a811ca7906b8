import type { Agent } from '@deepseek-ai/dsh-agent'
import { tellUser } from '../../../seams/notices.ts'
import { eventsOf, toolResultOf } from '../../../seams/sessions.ts'
import { workingDirectoryOf } from '../../../seams/working-directory.ts'
import { textOf } from '../../message.ts'
import type { Bridge } from '../bridge.ts'
import { said } from '../bridge.ts'
import type { Facts } from '../types.ts'

/** Runs hooks once all the calls of a step have answered, before the next request. */
export function batches(bridge: Bridge): void {
  const form = bridge.data.hooks.find(({ moment }) => moment === 'afterBatch')?.form ?? ''
  bridge.port.ctx.on('agent/pre-step', async ({ agent, step, signal }, next) => {
    const batch = step === 1 ? [] : latestBatch(bridge, agent, form)
    const answers = batch.length === 0 ? [] : await bridge.fire({ agent, signal, batch, moment: 'afterBatch' })
    const reason = said(answers, 'halt') ?? said(answers, 'block')
    if (reason !== undefined) {
      tellUser(bridge.port, agent, `a hook ended the turn: ${reason}`)
      for (const message of bridge.messages(agent, [reason])) agent.inject(message)
      return { kind: 'reject' }
    }
    const decision = await next()
    const contexts = answers.map(({ context }) => context)
    if (decision.kind === 'reject') return decision
    return { ...decision, messages: [...decision.messages, ...bridge.messages(agent, contexts)] }
  })
}

function latestBatch({ transcripts }: Bridge, agent: Agent, form: string): NonNullable<Facts['batch']> {
  const events = eventsOf(agent.session)
  const [asked, ...later] = events.slice(events.findLastIndex(({ type }) => type === 'assistant/message'))
  if (asked?.type !== 'assistant/message') return []
  const results = later.flatMap((event) => (event.type === 'tool/result' ? toolResultOf(event.data.message) : []))
  return transcripts.callsIn(agent, asked.data.message, workingDirectoryOf(agent), form).map((call) => ({
    call,
    text: textOf(results.find(({ callId }) => callId === call.id) ?? { content: [] }),
  }))
}
