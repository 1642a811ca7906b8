import type { SkillSummary } from '@deepseek-ai/dsh-skill'
import type { Port } from './port.ts'

/** Skills and agents can be switched apart, so each group has a provider of its own. */
export function providerName(port: Port, group: string): string {
  return `${port.package}:${group}`
}

export function isOwnSkill(port: Port, { provider }: SkillSummary): boolean {
  return provider.startsWith(providerName(port, ''))
}
