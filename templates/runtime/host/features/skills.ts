import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SkillCandidate } from '@deepseek-ai/dsh-skill'
import type { SkillsData } from '../../data.gen.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import type { Abilities } from '../invoke/invoker.ts'
import { Invoker } from '../invoke/invoker.ts'
import { serveModel } from '../invoke/model.ts'
import type { Use } from '../invoke/user.ts'
import { serveUser } from '../invoke/user.ts'
import type { Port } from '../port.ts'
import { attempt, report } from '../report.ts'
import { candidateOf, isOwnSkill, provideSkills } from '../skill-provider.ts'

export function mount(port: Port, { group, skills }: SkillsData, abilities: Abilities = {}): void {
  const candidates = new Map<string, SkillCandidate>()
  for (const skill of skills) {
    attempt(port, 'skill', skill.name, () => {
      candidates.set(skill.name, candidateOf(port, group, skill))
      return () => candidates.delete(skill.name)
    })
  }
  provideSkills(port, group, candidates)
  const invoker = new Invoker(port, group, skills, abilities)
  serveModel(invoker)
  abilities.attach?.(invoker, skills)
  if (skills.some((skill) => skill.user)) serveUser(invoker, { find: (text, agent) => usesIn(invoker, text, agent) })
  // After the first step DSH has the list in its cache; asking at load would make it scan and watch the disk.
  const stopChecking = port.ctx.on(
    'agent/pre-step',
    async ({ agent }, next) => {
      stopChecking()
      const decision = await next()
      await reportTakenNames(port, agent, candidates).catch((error: unknown) =>
        report(port, 'skills could not be listed', error),
      )
      return decision
    },
    { prepend: true },
  )
}

/** As in DSH, a /name anywhere in the user's message counts. Names that follow each other share what comes after them. */
async function usesIn(invoker: Invoker, text: string, agent: Agent): Promise<Use[]> {
  const { ctx } = invoker.port
  const [, first] = /^\s*\/(\S+)/.exec(text) ?? []
  if (first !== undefined && !invoker.byAlias(first) && isCommand(invoker.port, agent, first)) return []
  const found: { document: Use['document']; start: number; end: number }[] = []
  for (const { 0: typed, index } of text.matchAll(/(?<!\S)\/\S+/g)) {
    const name = typed.slice(1)
    const document = invoker.byAlias(name) ?? invoker.byName(name)
    if (!document?.user || found.some((use) => use.document === document)) continue
    // A bare name means the skill that DSH lists, which may be the project's own.
    const listed =
      name === document.name && (await ctx.skills.get(name, { cwd: workingDirectoryOf(agent), scope: agent }))
    if (listed === false || listed?.provider === invoker.provider)
      found.push({ document, start: index, end: index + typed.length })
  }
  return found.map(({ document, end }) => {
    let from = end
    for (const later of found) if (later.start > from && text.slice(from, later.start).trim() === '') from = later.end
    return { document, input: text.slice(from).trim() }
  })
}

/** Whether a line that starts with this name is a command, whose input invokes nothing. */
function isCommand(port: Port, agent: Agent, typed: string): boolean {
  const name = typed.slice(typed.indexOf(':') + 1).replaceAll(':', '-')
  return (port.ctx.get('commands')?.list(agent) ?? []).some((command) => command.name === name)
}

/** Of two skills with one name, DSH keeps one and tells no user. The user's own skills are meant to win. */
async function reportTakenNames(port: Port, agent: Agent, own: ReadonlyMap<string, unknown>): Promise<void> {
  for (const skill of await port.ctx.skills.list({ cwd: workingDirectoryOf(agent), scope: agent })) {
    if (own.has(skill.name) && !isOwnSkill(port, skill) && !/^(project|user)-/.test(skill.source)) {
      report(port, `skill ${skill.name} was skipped`, `${skill.provider} has a skill of that name`)
    }
  }
}
