import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { DelegateAgent, DelegateData } from '../../data.gen.ts'
import { readDocument, valuesOf } from '../document.ts'
import { fill } from '../fill.ts'
import type { Port } from '../port.ts'
import { type Role, RoleError, runRole } from '../role.ts'
import { addTool } from '../tool.ts'

export function mount(port: Port, { tool, agents }: DelegateData): void {
  addTool(port, {
    name: tool,
    description:
      `Runs one of the ${port.name} plugin's agents as a subagent, with its own instructions and tools, and returns ` +
      'its answer. The skill of the same name describes each agent; there is no need to load it first.',
    parameters: {
      agent: { type: 'string', enum: agents.map((agent) => agent.name), required: true },
      prompt: { type: 'string', description: 'The whole task: it does not see this conversation.', required: true },
    },
    concurrent: true,
    async run({ agent: name, prompt }, { agent: parent, signal }) {
      const delegate = agents.find((agent) => agent.name === name)
      if (!delegate || !parent) throw new Error(`${tool} needs a session and the name of one of its agents`)
      if (prompt.trim() === '') throw new Error('the prompt is empty; give the agent its task')
      const { timeoutMs } = delegate
      const deadline = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs)
      try {
        const answer = await runRole(port, {
          ...roleFor(port, delegate, parent),
          prompt,
          parent,
          signal: deadline ? AbortSignal.any([signal, deadline]) : signal,
        })
        return answer || `Agent ${name} finished without an answer.`
      } catch (error) {
        if (error instanceof RoleError && deadline?.aborted)
          error.message += `: its time limit is ${Number(timeoutMs) / 1000} s`
        if (error instanceof RoleError && error.text) error.message += `\nIts last words:\n${error.text}`
        throw error
      }
    },
  })
}

/** What makes a subagent one of the plugin's agents, whether this tool or a workflow starts it. */
export function roleFor(port: Port, delegate: DelegateAgent, agent: Agent): Omit<Role, 'prompt' | 'parent' | 'signal'> {
  const { name, allow, deny, maxSteps } = delegate
  const persona = personaOf(port, delegate, agent)
  return { name, persona, allow: allow ?? undefined, deny: withLaterTools(deny), maxSteps }
}

/** Tools that do the same as another, on a later release than the target or in a profile that switches them on. */
const STAND_INS: Record<string, string[]> = {
  write: ['apply_patch', 'str_replace_editor'],
  edit: ['apply_patch', 'str_replace_editor'],
  subagent: ['subagent_*'],
  send_message: ['session_send_message'],
}

function withLaterTools(deny: string[] = []): string[] {
  return deny.flatMap((tool) => [tool, ...(STAND_INS[tool] ?? [])])
}

function personaOf(port: Port, { file, dir }: DelegateAgent, parent: Agent): string {
  const text = fill(readDocument(port, file), valuesOf(port, parent)).trimEnd()
  return `${text}\n\nFiles that these instructions name by a relative path may be under ${join(port.paths.payload, dir)}.`
}
