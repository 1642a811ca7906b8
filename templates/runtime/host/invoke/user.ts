import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { renderSkillContent } from '@deepseek-ai/dsh-skill'
import type { InvocableData } from '../../data.gen.ts'
import { tellUser } from '../../seams/notices.ts'
import type { Turn } from '../../seams/tool-calls.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { reasonOf } from '../ledger.ts'
import { invocationMessage, isSubagent, textOf } from '../message.ts'
import { actsFor } from '../project.ts'
import { summaryOf } from '../skill-provider.ts'
import type { Invoker } from './invoker.ts'

/** A document that the user calls. */
export interface Use {
  document: InvocableData
  input: string
}

/** How the user calls a group's documents. */
export interface Syntax {
  find(text: string, agent: Agent): Use[] | Promise<Use[]>
  /** Whether a person typed this message to a subagent. Its other messages are written by a model. */
  isTyped?(message: UserMessage): boolean
  /** All that follows the name is input, so a skill's name in there invokes nothing. */
  takesWholeLine?: boolean
}

/** Puts the documents that a user's message calls after that message, as DSH does with a skill. */
export function serveUser(invoker: Invoker, syntax: Syntax): void {
  const { port, limits } = invoker
  const isTyped = (agent: Agent, message: UserMessage): boolean =>
    message.source.kind === 'user' && actsFor(port, agent) && (!isSubagent(agent) || syntax.isTyped?.(message) === true)
  /** The expansions of a step that are made already, by the id of the message. */
  const made = new WeakMap<Agent, Map<string, UserMessage[]>>()

  if (limits) {
    port.ctx.on('agent/inbox/claimed', ({ agent, message }) => {
      if (!isTyped(agent, message)) return
      const called = async (): Promise<InvocableData[]> =>
        (await syntax.find(textOf(message), agent)).map(({ document }) => document)
      // The step looks for them again, and reports a failure.
      limits.expect(
        agent,
        called().catch(() => []),
      )
    })
  }

  // This listener runs after those of hooks, so a prompt that they refuse runs nothing.
  port.ctx.on('agent/pre-step', async ({ agent, messages, step, signal }, next) => {
    const [only, ...others] = messages.filter((message) => isTyped(agent, message))
    made.delete(agent)
    // A failed turn is the one thing that every profile shows to the user.
    if (only && step === 1 && others.length === 0)
      made.set(agent, new Map([[only.id, await expand(invoker, syntax, { agent, signal }, only)]]))
    return await next()
  })

  // This listener wraps DSH's own, so that it can remove DSH's unfilled copy of a skill.
  port.ctx.on(
    'agent/pre-step',
    async ({ agent, signal }, next) => {
      const decision = await next()
      if (decision.kind === 'reject') return decision
      const messages: UserMessage[] = []
      const inputs: string[] = []
      for (const message of decision.messages) {
        if (isTyped(agent, message)) {
          try {
            const added =
              made.get(agent)?.get(message.id) ?? (await expand(invoker, syntax, { agent, signal }, message))
            if (added.length > 0 && syntax.takesWholeLine) inputs.push(...textOf(message).split(/\s+/))
            messages.push(message, ...added)
          } catch (error) {
            signal.throwIfAborted()
            inputs.push(...textOf(message).split(/\s+/))
            tellUser(port, agent, reasonOf(error))
          }
        } else if (!(await isUnwanted(invoker, agent, message, inputs))) messages.push(message)
      }
      made.delete(agent)
      return { ...decision, messages }
    },
    { prepend: true },
  )
}

/** Marks the messages that a generated plugin has filled in, whichever plugin it is. */
const FILLED = 'filled-'

async function expand(invoker: Invoker, syntax: Syntax, turn: Turn, message: UserMessage): Promise<UserMessage[]> {
  const messages: UserMessage[] = []
  for (const { document, input } of await syntax.find(textOf(message), turn.agent)) {
    const { text, context } = await invoker.invoke(turn, document, input).catch((error: unknown) => {
      throw new Error(`/${document.name} was not sent: ${reasonOf(error)}`)
    })
    const framed = renderSkillContent({ ...summaryOf(invoker.port, invoker.group, document), content: text })
    messages.push(invocationMessage(document.name, framed, FILLED), ...context)
  }
  return messages
}

/** Whether a message is DSH's own copy of one of these skills, or of one that is only named in `inputs`. */
async function isUnwanted(
  invoker: Invoker,
  agent: Agent,
  { id, source }: UserMessage,
  inputs: string[],
): Promise<boolean> {
  if (source.kind !== 'skill-invocation' || id.startsWith(FILLED)) return false
  if (inputs.includes(`/${source.name}`)) return true
  if (!invoker.byName(source.name)) return false
  const listed = await invoker.port.ctx.skills.get(source.name, { cwd: workingDirectoryOf(agent), scope: agent })
  return listed?.provider === invoker.provider
}
