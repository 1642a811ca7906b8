import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SkillCandidate, SkillDefinition, SkillSummary } from '@deepseek-ai/dsh-skill'
import type { SkillData, SkillsData } from '../../data.gen.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { readDocument } from '../document.ts'
import { fill } from '../fill.ts'
import type { Port } from '../port.ts'
import { attempt, report } from '../report.ts'
import { isOwnSkill, providerName } from '../skill-provider.ts'

/** The rank that DSH gives a skill registered alone: a project's skills win over it. */
const RANK = 250
const SKILL_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/

/**
 * Registers one provider, as each separate registration slows DSH's start. One bad candidate would silently
 * empty DSH's whole catalog, so every skill is read and checked here, and listing them cannot fail.
 */
export function mount(port: Port, { group, skills }: SkillsData): void {
  const provider = providerName(port, group)
  const candidates = new Map<string, SkillCandidate>()
  for (const skill of skills) {
    attempt(port, 'skill', skill.name, () => {
      candidates.set(skill.name, candidateOf(port, provider, skill))
      return () => candidates.delete(skill.name)
    })
  }
  port.ctx.skills.registerProvider(() => ({
    name: provider,
    list: () => Promise.resolve([...candidates.values()]),
    get: ({ locator }) => Promise.resolve(locator as SkillDefinition),
  }))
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

function candidateOf(port: Port, provider: string, skill: SkillData): SkillCandidate {
  if (!SKILL_NAME.test(skill.name) || skill.description === '') throw new Error('its name or description is not valid')
  const summary: SkillSummary = {
    name: skill.name,
    description: skill.description,
    source: 'bundled',
    provider,
    resourceBase: { kind: 'directory', path: join(port.paths.payload, skill.dir) },
    invocation: { modelInvocable: skill.model, userInvocable: skill.user },
  }
  const content = fill(readDocument(port, skill.file), port.paths.root)
  return { ...summary, rank: RANK, locator: { ...summary, content } }
}

/** Of two skills with one name, DSH keeps one and tells no user. The user's own skills are meant to win. */
async function reportTakenNames(port: Port, agent: Agent, own: ReadonlyMap<string, unknown>): Promise<void> {
  for (const skill of await port.ctx.skills.list({ cwd: workingDirectoryOf(agent), scope: agent })) {
    if (own.has(skill.name) && !isOwnSkill(port, skill) && !/^(project|user)-/.test(skill.source)) {
      report(port, `skill ${skill.name} was skipped`, `${skill.provider} has a skill of that name`)
    }
  }
}
