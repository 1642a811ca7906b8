import type { Agent } from '@deepseek-ai/dsh-agent'
import type { StatusData } from '../../data.gen.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { checkPayload } from '../integrity.ts'
import type { Kind } from '../ledger.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { findProgram } from '../program.ts'
import { isOwnSkill } from '../skill-provider.ts'
import { addTool } from '../tool.ts'

export function mount(port: Port, { tool, requires = [], lint }: StatusData): void {
  addTool(port, {
    name: tool,
    description: `Reports the health of the ${port.name} plugin: what registered, what failed, and whether its files are intact.`,
    parameters: {},
    concurrent: true,
    async run(_args, { agent }) {
      const { name, version, dsh, paths, ledger } = port
      const members = new Map<string, (agent: Agent | undefined) => unknown>([
        ['plugin', () => ({ name, package: port.package, version, builtFor: dsh, ...paths })],
        ['config', () => port.config],
        ['parts', () => Object.fromEntries(ledger.parts)],
        ['problems', () => [...ledger.problems.values()]],
        ['registrations', () => registrations(port, agent)],
        ['payload', () => checkPayload(paths)],
        ['programs', () => ({ required: requires, missing: requires.filter((program) => !findProgram(program)) })],
        ['lint', () => lint],
        ...ledger.details,
      ])
      const answers = [...members].map(async ([member, read]) => [member, await settled(() => read(agent))] as const)
      return Object.fromEntries(await Promise.all(answers))
    },
  })
}

/** One broken member must not hide the others. */
async function settled(read: () => unknown): Promise<unknown> {
  try {
    return await read()
  } catch (error) {
    return { error: reasonOf(error) }
  }
}

/** Asks DSH what this agent really has: another plugin, or a project's own skill, can hide a registration. */
async function registrations(port: Port, agent: Agent | undefined): Promise<Record<string, string[]>> {
  const view = agent ? { scope: agent, cwd: workingDirectoryOf(agent) } : {}
  const skills = (await port.ctx.get('skills')?.list(view)) ?? []
  const ownSkills = new Set(skills.filter((skill) => isOwnSkill(port, skill)).map((skill) => skill.name))
  const isLive: Record<Kind, (name: string) => boolean> = {
    skill: (name) => ownSkills.has(name),
    command: (name) => agent === undefined || port.ctx.get('commands')?.find(agent, name) !== undefined,
    tool: (name) => port.ctx.tools.get(name, agent) !== undefined,
    section: () => true,
  }
  const all = port.ledger.registered
  const live = (kind: Kind): string[] =>
    all.filter((entry) => entry.kind === kind && isLive[kind](entry.name)).map((entry) => entry.name)
  return {
    skills: live('skill'),
    commands: live('command'),
    tools: live('tool'),
    sections: live('section'),
    hidden: all.filter(({ kind, name }) => !isLive[kind](name)).map(({ kind, name }) => `${kind} ${name}`),
  }
}
