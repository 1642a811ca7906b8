import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CommandDefinition, CommandResult } from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { Port } from './port.ts'
import { actsFor, projects } from './project.ts'
import { attempt, report } from './report.ts'

export interface Command {
  name: string
  description: string
  /** Shown after the name while the user types. */
  hint?: string
  run(input: string, agent: Agent, signal: AbortSignal): CommandResult | Promise<CommandResult>
}

/** Adds a slash command, and returns its undo. Needs `commands`. */
export function addCommand(port: Port, command: Command): () => void {
  const definition: CommandDefinition = {
    name: command.name,
    description: command.description,
    // Without a hint, DSH sends a command that has arguments to the model as chat.
    input: { hint: command.hint?.trim() || '[request]' },
    handler: ({ rawInput, agent, signal }) => command.run(rawInput.trim(), agent, signal),
  }
  const project = projects.get(port.ledger)
  return attempt(port, 'command', command.name, () =>
    project
      ? project.inSessions(port, (agent) => agent.ctx.get('commands')?.register(definition))
      : port.ctx.commands.register(definition),
  )
}

export interface Section {
  name: string
  order: number
  /** Literal text, or a function that gives it for each request. Empty text drops the section. */
  text: string | ((agent: Agent | undefined) => string)
}

/** Adds a section to the system prompt, and returns its undo. Needs `systemPrompt`. */
export function addSection(port: Port, { name, order, text }: Section): () => void {
  const current = (agent: Agent | undefined): string => {
    try {
      if (!actsFor(port, agent)) return ''
      return typeof text === 'string' ? text : text(agent)
    } catch (error) {
      report(port, `section ${name} was left out`, error)
      return ''
    }
  }
  // DSH fails the turn on an unknown {{word}} in a section, but never rescans a variable's value.
  const variable = `section_${name.toLowerCase().replaceAll(/[^a-z0-9]/g, (sign) => `_${sign.charCodeAt(0)}_`)}`
  return attempt(port, 'section', name, () => {
    const { systemPrompt } = port.ctx
    const dropVariable = systemPrompt.variable(variable, ({ agent }) => current(agent))
    const dropSection = systemPrompt.section({ name, order, text: `{{${variable}}}` })
    return () => {
      dropSection()
      dropVariable()
    }
  })
}
