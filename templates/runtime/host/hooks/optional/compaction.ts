import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock, StreamChunk } from '@deepseek-ai/dsh-llm'
import { fieldsOf } from '../../json.ts'
import { textOf } from '../../message.ts'
import type { Bridge } from '../bridge.ts'
import { said } from '../bridge.ts'
import { latest } from '../scene.ts'

/** Runs hooks before and after DSH replaces a conversation by its summary. */
export function compaction(bridge: Bridge): void {
  const { ctx } = bridge.port
  /** The compaction that hooks last let pass. DSH may ask for one summary several times. */
  const passed = new WeakMap<Agent, unknown>()

  async function* afterHooks(
    agent: Agent,
    signal: AbortSignal,
    next: () => AsyncIterable<StreamChunk>,
  ): AsyncIterable<StreamChunk> {
    const { compactionId } = latest(agent, 'compaction/start')
    if (passed.get(agent) !== compactionId) {
      const answers = await bridge.fire({ agent, signal, moment: 'beforeCompaction', source: triggerOf(agent) })
      bridge.tellBlocks(agent, answers, 'a hook refused the compaction')
      const reason = said(answers, 'block')
      if (reason !== undefined) throw new Error(`a hook refused the compaction: ${reason}`)
      passed.set(agent, compactionId)
    }
    yield* next()
  }

  // DSH's events of a compaction cannot hold it up. Its request for the summary can, and comes before any change.
  ctx.on('llm/stream', ({ purpose, sessionId, signal = new AbortController().signal }, next) => {
    const agent = purpose === 'compaction' && sessionId !== undefined && ctx.agents.get(sessionId)
    return agent ? afterHooks(agent, signal, next) : next()
  })

  ctx.on('session/event', (session, { type, data }) => {
    const agent =
      (type as string) === 'compaction/end' && fieldsOf(data).error === undefined && ctx.agents.get(session.id)
    // A session takes no notice while it is still announcing an event.
    if (agent) queueMicrotask(() => void afterCompaction(bridge, agent))
  })
}

async function afterCompaction(bridge: Bridge, agent: Agent): Promise<void> {
  const text = textOf({ content: (latest(agent, 'compaction/summary').summary ?? []) as ContentBlock[] })
  const answers = await bridge.announce({ agent, moment: 'afterCompaction', source: triggerOf(agent), text })
  bridge.tellBlocks(agent, answers, 'a hook reported a problem after the compaction')
  bridge.haltIfAsked(agent, answers)
}

function triggerOf(agent: Agent): string {
  return latest(agent, 'compaction/start').sourceCommandId === undefined ? 'auto' : 'manual'
}
