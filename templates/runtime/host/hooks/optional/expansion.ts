import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-skill'
import { workingDirectoryOf } from '../../../seams/working-directory.ts'
import type { Bridge } from '../bridge.ts'
import type { Facts } from '../types.ts'

/** Finds the skills and commands that a user's message calls, for the hooks that may refuse them. */
export function expansion(bridge: Bridge): void {
  bridge.expansionsOf = async (agent, prompt) => {
    const found: Facts[] = []
    for (const { 0: word, index } of prompt.matchAll(/(?<!\S)\/\S+/g)) {
      const name = word.slice(1)
      const leads = prompt.slice(0, index).trim() === ''
      const own = bridge.data.callables?.find(({ typed, isCommand }) => typed.includes(name) && (leads || !isCommand))
      const isCommand = own?.isCommand ?? (leads && hasCommand(bridge, agent, name))
      if (!own && !isCommand && !(await hasSkill(bridge, agent, name))) continue
      const input = prompt.slice(index + word.length).trim()
      found.push({ typed: { names: own?.names ?? [name], input, isOwn: own !== undefined } })
      // All that follows a command is its input.
      if (isCommand) break
    }
    return found
  }
}

function hasCommand({ port }: Bridge, agent: Agent, name: string): boolean {
  return (port.ctx.get('commands')?.list(agent) ?? []).some((command) => command.name === name)
}

async function hasSkill({ port }: Bridge, agent: Agent, name: string): Promise<boolean> {
  const skills = await port.ctx.get('skills')?.list({ cwd: workingDirectoryOf(agent), scope: agent })
  return skills?.some((skill) => skill.name === name && skill.invocation.userInvocable) ?? false
}
