import type { CommandData } from '../../data.gen.ts'
import { readDocument } from '../document.ts'
import { fillPrompt } from '../fill.ts'
import { isSubagent, userMessage } from '../message.ts'
import type { Port } from '../port.ts'
import { addCommand } from '../register.ts'
import { report } from '../report.ts'

export function mount(port: Port, commands: CommandData[]): void {
  const prompt = (command: CommandData, input: string): string =>
    fillPrompt(readDocument(port, command.file), port.paths.root, input)
  // A prompt may itself start with a command's name, and must not be expanded again.
  const expanded = new Set<string>()

  for (const command of commands) {
    addCommand(port, {
      ...command,
      run(input, agent) {
        const message = userMessage(prompt(command, input))
        expanded.add(message.id)
        agent.followup(message)
        return { kind: 'success' }
      },
    })
  }

  // The headless profile dispatches no commands: its task reaches the inbox as plain text.
  port.ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    const [first, ...rest] = message.content
    if (expanded.has(message.id) || message.source.kind !== 'user' || isSubagent(agent) || first?.type !== 'text')
      return
    const [, name, input = ''] = /^\s*\/(\S+)(.*)$/s.exec(first.text) ?? []
    const command = commands.find((candidate) => candidate.name === name)
    if (command === undefined || !isRegistered(port, command.name)) return
    try {
      const text = prompt(command, input.trim())
      expanded.add(message.id)
      agent.inbox.replace(message.id, { ...message, content: [{ type: 'text', text }, ...rest] })
    } catch (error) {
      report(port, `command ${command.name} was not expanded`, error)
    }
  })
}

function isRegistered(port: Port, name: string): boolean {
  return port.ledger.registered.some((entry) => entry.kind === 'command' && entry.name === name)
}
