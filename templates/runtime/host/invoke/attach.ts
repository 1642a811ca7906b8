import { resolve } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { renderSkillContent } from '@deepseek-ai/dsh-skill'
import type { ToolExecutionInput } from '@deepseek-ai/dsh-tools'
import type { AttachData, InvocableData } from '../../data.gen.ts'
import type { Turn } from '../../seams/tool-calls.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { fieldsOf } from '../json.ts'
import { pluginMessage } from '../message.ts'
import { pathInside } from '../paths.ts'
import { actsFor, projectOf } from '../project.ts'
import { report } from '../report.ts'
import { summaryOf } from '../skill-provider.ts'
import { WRITE_TOOLS, writeTargets } from '../write-targets.ts'
import type { Invoker } from './invoker.ts'

/** Sends a rule with the request that follows the use of one of its files, unless the conversation has it already. */
export function attach(invoker: Invoker, documents: InvocableData[]): void {
  const { port } = invoker
  const rules = documents.flatMap((document) => (document.attach ? [ruleOf(document, document.attach)] : []))
  /** The rules that an agent's calls have asked for since its last request. */
  const due = new WeakMap<Agent, Set<InvocableData>>()

  port.ctx.on('tools/post-execute', async (call, result, next) => {
    const { agent } = call
    if (agent === undefined || result.isError || !actsFor(port, agent)) return await next()
    try {
      for (const file of filesOf(call)) {
        const path = pathInside(projectOf(port, agent), resolve(workingDirectoryOf(agent), file))
        if (path === undefined) continue
        for (const { document } of rules.filter((rule) => rule.covers(path)))
          due.set(agent, (due.get(agent) ?? new Set<InvocableData>()).add(document))
      }
    } catch (error) {
      report(port, `the rules for a call of ${call.name} were not found`, error)
    }
    return await next()
  })

  // This listener wraps the others, so that it sees what a compaction has left and what a command's mentions have read.
  port.ctx.on(
    'agent/pre-step',
    async ({ agent, signal, step }, next) => {
      const decision = await next()
      const documents = due.get(agent)
      if (documents === undefined || decision.kind === 'reject') return decision
      // A first step without messages makes no request, and a rule must not start one.
      if (step === 1 && decision.messages.length === 0) return decision
      const history = contentOf(agent.session.deriveMessages())
      const messages = [...decision.messages]
      // A rule's own mentions can add to the set while it is being read.
      for (const document of documents) {
        if (holds(history, document) || holds(contentOf(messages), document)) continue
        messages.push(...(await messagesOf(invoker, { agent, signal }, document)))
      }
      due.delete(agent)
      return { ...decision, messages }
    },
    { prepend: true },
  )
}

function ruleOf(
  document: InvocableData,
  { pattern, except }: AttachData,
): { document: InvocableData; covers(path: string): boolean } {
  const wanted = new RegExp(pattern, 's')
  const excepted = except === undefined ? undefined : new RegExp(except, 's')
  return { document, covers: (path) => wanted.test(path) && !excepted?.test(path) }
}

/** The files that a call has read or written. */
function filesOf({ name, arguments: given }: Pick<ToolExecutionInput, 'name' | 'arguments'>): string[] {
  const args = fieldsOf(given)
  const reads = name === 'read' || name === 'read_image' || (name === 'str_replace_editor' && args.command === 'view')
  if (reads) return [String(args.file_path ?? args.path)]
  return WRITE_TOOLS.includes(name) ? writeTargets(name, args) : []
}

/** The messages' content as JSON, which reaches the text inside tool results too. */
function contentOf(messages: readonly { content: unknown }[]): string {
  return JSON.stringify(messages.map(({ content }) => content))
}

/** Whether the content has DSH's frame for the skill: the user and the model can load the rule too. */
function holds(content: string, { name }: InvocableData): boolean {
  return content.includes(JSON.stringify(`<skill_content name="${name}">`).slice(1, -1))
}

async function messagesOf(invoker: Invoker, turn: Turn, document: InvocableData): Promise<UserMessage[]> {
  const { port, group } = invoker
  try {
    const { text, context } = await invoker.invoke(turn, document, '')
    const framed = renderSkillContent({ ...summaryOf(port, group, document), content: text })
    return [pluginMessage(port, turn.agent, `This rule applies to a file that you have used.\n${framed}`), ...context]
  } catch (error) {
    turn.signal.throwIfAborted()
    report(port, `rule ${document.name} was not sent`, error)
    return []
  }
}
