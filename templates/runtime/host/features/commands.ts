import type { SkillCandidate } from '@deepseek-ai/dsh-skill'
import type { CommandData } from '../../data.gen.ts'
import type { Abilities } from '../invoke/invoker.ts'
import { Invoker } from '../invoke/invoker.ts'
import { serveModel } from '../invoke/model.ts'
import { serveUser } from '../invoke/user.ts'
import { userMessage } from '../message.ts'
import type { Port } from '../port.ts'
import { addCommand } from '../register.ts'
import { report } from '../report.ts'
import { candidateOf, provideSkills } from '../skill-provider.ts'

const GROUP = 'commands'

/**
 * A command only sends the line that was typed, which the step that takes it expands. So the chat and hooks see that
 * line, a shell line can ask for approval, and a headless task, which DSH does not dispatch, takes the same path.
 */
export function mount(port: Port, commands: CommandData[], abilities: Abilities = {}): void {
  const dispatched = new Set<string>()
  const loadable = new Map<string, SkillCandidate>()
  for (const command of commands) {
    try {
      if (command.model) loadable.set(command.name, candidateOf(port, GROUP, command))
    } catch (error) {
      report(port, `command ${command.name} is not offered to the model`, error)
    }
    if (!command.user) continue
    addCommand(port, {
      ...command,
      description: `(${port.name}) ${command.description}`,
      run(input, agent) {
        const message = userMessage(`/${command.name} ${input}`.trimEnd())
        dispatched.add(message.id)
        agent.followup(message)
        return { kind: 'success' }
      },
    })
  }
  const invoker = new Invoker(port, GROUP, commands, abilities)
  if (loadable.size > 0) {
    provideSkills(port, GROUP, loadable)
    serveModel(invoker)
  }
  serveUser(invoker, {
    isTyped: ({ id }) => dispatched.has(id),
    find(text) {
      const [, name = '', input = ''] = /^\s*\/(\S+)(.*)$/s.exec(text) ?? []
      const document = invoker.byAlias(name) ?? (isRegistered(port, name) ? invoker.byName(name) : undefined)
      return document?.user ? [{ document, input: input.trim() }] : []
    },
    takesWholeLine: true,
  })
}

function isRegistered(port: Port, name: string): boolean {
  return port.ledger.registered.some((entry) => entry.kind === 'command' && entry.name === name)
}
