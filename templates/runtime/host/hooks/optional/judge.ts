import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ReasoningEffortId } from '@deepseek-ai/dsh-llm'
import { eventsOf } from '../../../seams/sessions.ts'
import { choiceIn, routeFor } from '../../agents/route.ts'
import { pluginMessage, textOf } from '../../message.ts'
import type { Port } from '../../port.ts'
import type { Bridge } from '../bridge.ts'
import { ANSWER_FORMAT, questionOf, verdictOf } from '../question.ts'
import { inTime } from '../run.ts'
import { messageOf } from '../transcript.ts'
import type { Run } from '../types.ts'

const CONVERSATION_CHARACTERS = 40_000
const MESSAGE_CHARACTERS = 4000

/** Runs hooks of the type prompt: one request to the session's model, without tools. */
export function judge(bridge: Bridge): void {
  bridge.intercept(async (run, next) => {
    const { question } = run.hook
    if (!question || question.hasTools) return await next(run)
    return verdictOf(run.hook, await inTime(run, (signal) => ask(bridge.port, run, signal)))
  })
}

async function ask(port: Port, run: Run, signal: AbortSignal): Promise<string> {
  const { agent, moment } = run.occasion
  const llm = port.ctx.get('llm')
  // The timeouts assume a quick answer.
  const { provider, model, effort } = await routeFor(port, agent, choiceIn(port, undefined), 'off')
  if (!llm || provider === undefined || model === undefined) throw new Error('the session has no model')
  // It cannot open the transcript, and whether work is done shows only in the conversation.
  const stops = moment === 'stop' || moment === 'subagentStop'
  const text = stops
    ? `<conversation>\n${endOfConversation(agent)}\n</conversation>\n\n${questionOf(run)}`
    : questionOf(run)
  const request = { provider, model, signal, system: ANSWER_FORMAT, messages: [pluginMessage(port, agent, text)] }
  let answer = ''
  for await (const chunk of llm.stream({
    ...request,
    ...(effort && { reasoningEffort: effort as ReasoningEffortId }),
  })) {
    if (chunk.type === 'text-delta') answer += chunk.text
    if (chunk.type === 'finish' && 'failure' in chunk.reason) throw new Error(chunk.reason.failure.message)
  }
  return answer
}

function endOfConversation(agent: Agent): string {
  const lines = eventsOf(agent.session)
    .flatMap((event) => messageOf(event) ?? [])
    .flatMap(({ role, content }) =>
      content.map((block) => {
        if (block.type === 'tool-call') return `call of ${block.name}: ${block.arguments}`
        if (block.type === 'tool-result') return `result: ${textOf(block)}`
        return block.type === 'text' ? `${role}: ${block.text}` : ''
      }),
    )
  return lines
    .flatMap((line) => line.slice(0, MESSAGE_CHARACTERS) || [])
    .join('\n\n')
    .slice(-CONVERSATION_CHARACTERS)
}
