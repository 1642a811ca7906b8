import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { hasPage, tellUser } from '../../seams/notices.ts'
import { onSessionStart } from '../../seams/session-start.ts'
import { eventsOf } from '../../seams/sessions.ts'
import { fieldsOf } from '../json.ts'
import { isSubagent, textOf } from '../message.ts'
import type { Answer, Bridge } from './bridge.ts'
import { said } from './bridge.ts'

/** The hooks of a session's start. They wait for its first step, so that merely opening a session runs nothing. */
class Starts {
  private readonly sources = new WeakMap<object, string>()
  private readonly contexts = new WeakMap<Agent, UserMessage[]>()
  private readonly bridge: Bridge

  constructor(bridge: Bridge) {
    this.bridge = bridge
    onSessionStart(bridge.port, (agent, source) => this.sources.set(agent.session, source))
    bridge.port.ctx.on('session/event', (session, event) => {
      const compacted = (event.type as string) === 'compaction/end' && fieldsOf(event.data).error === undefined
      if (compacted && session.header.origin !== 'subagent') this.sources.set(session, 'compact')
    })
  }

  async run(agent: Agent, signal: AbortSignal): Promise<void> {
    const source = this.sources.get(agent.session)
    if (source === undefined) return
    const answers = await this.bridge.fire({
      agent,
      signal,
      source,
      moment: isSubagent(agent) ? 'subagentStart' : 'start',
    })
    this.sources.delete(agent.session)
    this.bridge.tellBlocks(agent, answers, 'a hook reported a problem at the start')
    const texts = [...answers.map(({ context }) => context), ...answers.map((answer) => this.openingOf(agent, answer))]
    this.contexts.set(agent, this.bridge.messages(agent, texts))
    const halt = isSubagent(agent) ? undefined : said(answers, 'halt')
    // A failed turn is the one thing that every profile shows to the user.
    if (halt !== undefined) throw new Error(`${this.bridge.port.name}: a hook ended the turn: ${halt}`)
  }

  /** As in Claude Code, a hook opens the conversation only where nobody is there to type. */
  private openingOf(agent: Agent, { opening }: Answer): string | undefined {
    const { port } = this.bridge
    if (opening === undefined || !hasPage(port)) return opening
    tellUser(port, agent, `in headless, a hook would have sent this first: ${opening}`)
    return undefined
  }

  /** Returns the start hooks' context, once. It is kept until then, as the first prompt may be refused. */
  take(agent: Agent): UserMessage[] {
    const context = this.contexts.get(agent) ?? []
    this.contexts.delete(agent)
    return context
  }
}

/** Runs hooks at the start of a session, on each prompt, and when an agent is about to stop. */
export function hookTurns(bridge: Bridge): void {
  const { ctx } = bridge.port
  const starts = bridge.has('start') || bridge.has('subagentStart') ? new Starts(bridge) : undefined
  const prompts = new WeakMap<Agent, string>()

  ctx.on(
    'agent/pre-step',
    async ({ agent, messages, step, signal }, next) => {
      await starts?.run(agent, signal)
      const spoken = messages.filter(({ source }) => source.kind === 'user')
      if (spoken.length > 0) {
        bridge.loops.reset(agent)
        prompts.set(agent, spoken.map(textOf).join('\n'))
      }
      const { refused, context } = await screen(bridge, agent, isSubagent(agent) ? [] : spoken, signal)
      const [refusal] = refused.values()
      // A failed turn is the one thing that every profile shows to the user.
      if (refusal && step === 1 && refused.size === spoken.length) throw new Error(`${bridge.port.name}: ${refusal}`)
      for (const reason of refused.values()) tellUser(bridge.port, agent, reason)

      const decision = await next()
      if (decision.kind === 'reject' || (step === 1 && decision.messages.length === 0)) return decision
      // DSH may just have compacted the conversation.
      await starts?.run(agent, signal)
      const kept = decision.messages.filter(({ id }) => !refused.has(id))
      return { ...decision, messages: [...(starts?.take(agent) ?? []), ...kept, ...context] }
    },
    { prepend: true },
  )

  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const continued = bridge.loops.roundsOf(agent)
    const facts = { agent, signal, continued, response: responseOf(agent), prompt: prompts.get(agent) ?? '' }
    if (!isSubagent(agent)) await bridge.fire({ ...facts, moment: 'response' })
    const answers = await bridge.fire({ ...facts, moment: isSubagent(agent) ? 'subagentStop' : 'stop' })
    const halt = said(answers, 'halt')
    if (halt !== undefined) return tellUser(bridge.port, agent, `a hook ended the turn: ${halt}`)
    bridge.continueWith(agent, answers)
  })
}

interface Screening {
  /** Why each refused message was refused, by its id. */
  refused: Map<string, string>
  context: UserMessage[]
}

async function screen(bridge: Bridge, agent: Agent, prompts: UserMessage[], signal: AbortSignal): Promise<Screening> {
  const screening: Screening = { refused: new Map(), context: [] }
  for (const message of prompts) {
    const facts = { agent, signal, prompt: textOf(message), promptId: message.id }
    const answers = await bridge.fire({ ...facts, moment: 'prompt' })
    const refusal = (): string | undefined => said(answers, 'halt') ?? said(answers, 'block')
    for (const expansion of await bridge.expansionsOf(agent, facts.prompt)) {
      if (refusal() === undefined) answers.push(...(await bridge.fire({ ...facts, ...expansion, moment: 'expansion' })))
    }
    const reason = refusal()
    if (reason === undefined)
      screening.context.push(
        ...bridge.messages(
          agent,
          answers.map(({ context }) => context),
        ),
      )
    else screening.refused.set(message.id, `a hook refused the prompt: ${reason}`)
  }
  return screening
}

function responseOf(agent: Agent): string {
  const last = eventsOf(agent.session).findLast((event) => event.type === 'assistant/message')
  return last ? textOf(last.data.message) : ''
}
