import { join } from 'node:path'
import type {} from '@deepseek-ai/dsh-skill'
import { readDocument } from '../document.ts'
import { fill } from '../fill.ts'
import type { Port } from '../port.ts'
import { attempt, report } from '../report.ts'

interface Skill {
  name: string
  description: string
  file: string
  /** The folder in the payload that its relative paths start from. */
  dir: string
  model: boolean
  user: boolean
}

/** Registers eagerly: one fault in a lazy provider would silently empty the whole catalog. */
export function mount(port: Port, skills: Skill[]): void {
  const registry = port.ctx.skills
  for (const skill of skills) {
    attempt(port, 'skill', skill.name, () =>
      registry.register({
        name: skill.name,
        description: skill.description,
        content: fill(readDocument(port, skill.file), port.paths.root),
        source: 'bundled',
        provider: port.package,
        resourceBase: { kind: 'directory', path: join(port.paths.payload, skill.dir) },
        invocation: { modelInvocable: skill.model, userInvocable: skill.user },
      }),
    )
  }
  reportTakenNames(port, skills).catch((error: unknown) => report(port, 'skills could not be listed', error))
}

/** DSH accepts a second skill of the same name without a word, and then ignores it. */
async function reportTakenNames(port: Port, skills: Skill[]): Promise<void> {
  const names = new Set(skills.map((skill) => skill.name))
  for (const { name, provider } of await port.ctx.skills.list()) {
    if (names.has(name) && provider !== port.package) {
      report(port, `skill ${name} was skipped`, `${provider} has a skill of that name`)
    }
  }
}
