import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Message, MessageId, MessageSource, UserMessage } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-skill'
import { pluginSource } from '../seams/message-source.ts'
import type { Port } from './port.ts'

function message(text: string, source: MessageSource): UserMessage {
  return { id: randomUUID() as MessageId, role: 'user', content: [{ type: 'text', text }], source }
}

/** A message in the user's name. Later DSH lines take it as authorisation: use it only for what the user asked. */
export function userMessage(text: string): UserMessage {
  return message(text, { kind: 'user' })
}

/** A message from the plugin to the agent's model. */
export function pluginMessage(port: Port, agent: Agent, text: string): UserMessage {
  return message(text, pluginSource(port, agent))
}

/** A skill or a command that the user called. The chat shows it by name, and DSH looks for no other name in it. */
export function invocationMessage(name: string, text: string, idPrefix: string): UserMessage {
  const plain = message(text, { kind: 'skill-invocation', name, form: 'instructions' })
  return { ...plain, id: (idPrefix + plain.id) as MessageId }
}

/** The text blocks of a message, joined. */
export function textOf({ content }: Pick<Message, 'content'>): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('')
}

export function isSubagent(agent: Agent): boolean {
  return agent.session.header.origin === 'subagent'
}

/** The live agent that a subagent works for. */
export function parentOf(port: Port, agent: Agent): Agent | undefined {
  const { parentSession } = agent.session.header
  return isSubagent(agent) && parentSession ? port.ctx.get('agents')?.get(parentSession) : undefined
}

/** The agent that the user talks to: this one, or the one that it works for. */
export function rootOf(port: Port, agent: Agent): Agent {
  const parent = parentOf(port, agent)
  return parent ? rootOf(port, parent) : agent
}
