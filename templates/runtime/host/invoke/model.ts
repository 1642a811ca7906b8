import type { JsonValue } from '@deepseek-ai/dsh-session'
import { renderSkillContent } from '@deepseek-ai/dsh-skill'
import type { PostToolDecision } from '@deepseek-ai/dsh-tools'
import { fieldsOf } from '../json.ts'
import { reasonOf } from '../ledger.ts'
import { pluginMessage } from '../message.ts'
import { summaryOf } from '../skill-provider.ts'
import type { Invoker } from './invoker.ts'

/** DSH cuts the middle out of a tool's result that is longer than this. */
const RESULT_BYTES = 50_000

/** Fills in a document that the model loads with the `skill` tool. */
export function serveModel(invoker: Invoker): void {
  const { port } = invoker
  port.ctx.on('tools/post-execute', async (call, result, next): Promise<PostToolDecision> => {
    const decision = await next()
    const { agent, signal } = call
    if (call.name !== 'skill') return decision
    // DSH's tool declares no `args`, but upstream's texts tell the model to pass the input as Claude Code takes it.
    const { name, args } = fieldsOf(call.arguments)
    // Other plugins, and pages on disk, use upstream's spelling. A second call lets guards see the name that they know.
    const meant = result.isError ? invoker.byAlias(String(name).replace(/^\//, '')) : undefined
    if (meant?.model && decision.kind === 'accept')
      return failure(`${name} is named "${meant.name}" here. Load it by that name.`)
    const loaded = fieldsOf(result.value)
    const document = loaded.provider === invoker.provider && invoker.byName(loaded.name)
    if (!document || !agent || decision.kind !== 'accept') return decision
    try {
      const { text, context } = await invoker.invoke(
        { agent, signal },
        document,
        typeof args === 'string' ? args : undefined,
      )
      if (text === loaded.content && context.length === 0 && Buffer.byteLength(text) < RESULT_BYTES / 2) return decision
      const framed = renderSkillContent({ ...summaryOf(port, invoker.group, document), content: text })
      const fits = Buffer.byteLength(framed) <= RESULT_BYTES
      const content = fits ? text : 'The instructions are too long for a result, and follow in the next message.'
      const whole = fits ? [] : [pluginMessage(port, agent, framed)]
      return {
        kind: 'accept',
        value: { ...loaded, content } as JsonValue,
        additionalContexts: [...whole, ...context, ...(decision.additionalContexts ?? [])],
      }
    } catch (error) {
      return failure(`${document.name} was not loaded: ${reasonOf(error)}`)
    }
  })
}

function failure(reason: string): PostToolDecision {
  return { kind: 'block', feedback: [{ type: 'text', text: `Error: ${reason}` }] }
}
