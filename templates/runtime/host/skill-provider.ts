import { join } from 'node:path'
import type { SkillCandidate, SkillDefinition, SkillSummary } from '@deepseek-ai/dsh-skill'
import type { InvocableData } from '../data.gen.ts'
import { readDocument, valuesOf } from './document.ts'
import { fill } from './fill.ts'
import type { Port } from './port.ts'
import { actsIn } from './project.ts'

/** The rank that DSH gives a skill registered alone: a project's skills win over it. */
const RANK = 250
const SKILL_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/

/** Skills, agents and commands can be switched off separately, so each group has a provider of its own. */
export function providerName(port: Port, group: string): string {
  return `${port.package}:${group}`
}

export function isOwnSkill(port: Port, { provider }: SkillSummary): boolean {
  return provider.startsWith(providerName(port, ''))
}

/** What DSH knows of a document without its text. */
export function summaryOf(port: Port, group: string, document: InvocableData): SkillSummary {
  const isCommand = group === 'commands'
  return {
    name: document.name,
    description: document.description,
    source: 'bundled',
    provider: providerName(port, group),
    // DSH would tell the model to resolve relative paths against a directory, and a command's are the workspace's.
    resourceBase: isCommand
      ? { kind: 'opaque', description: `the files of the ${port.name} plugin.` }
      : { kind: 'directory', path: join(port.paths.payload, document.dir) },
    // The menu already lists it as a command.
    invocation: { modelInvocable: document.model, userInvocable: document.user && !isCommand },
  }
}

/** One bad candidate would silently empty DSH's whole catalog, so each is read and checked before it is listed. */
export function candidateOf(port: Port, group: string, document: InvocableData): SkillCandidate {
  if (!SKILL_NAME.test(document.name) || document.description === '')
    throw new Error('its name or description is not valid')
  const summary = summaryOf(port, group, document)
  const content = fill(readDocument(port, document.file), valuesOf(port, undefined))
  return { ...summary, rank: RANK, locator: { ...summary, content } }
}

/** Registers one provider for a group, as each separate registration slows DSH's start. */
export function provideSkills(port: Port, group: string, candidates: ReadonlyMap<string, SkillCandidate>): void {
  port.ctx.skills.registerProvider(() => ({
    name: providerName(port, group),
    list: ({ cwd }) => Promise.resolve(actsIn(port, cwd) ? [...candidates.values()] : []),
    get: ({ locator }) => Promise.resolve(locator as SkillDefinition),
  }))
}
