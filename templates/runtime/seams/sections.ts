import type {} from '@deepseek-ai/dsh-system-prompt'
import type { Port } from '../host/port.ts'

/**
 * The order of one of DSH's own sections, by the name in its table, such as `TOOL_GOAL`.
 * Undefined if this DSH has no such name; before 0.1.2 it has no table. Needs `systemPrompt`.
 */
export function sectionOrderOf(port: Port, name: string): number | undefined {
  return (port.ctx.systemPrompt as { getSectionOrder?(name: string): number | undefined }).getSectionOrder?.(name)
}

/** The section that an agent's own persona replaces. DSH 0.1.5 split the persona in two. */
export function personaSection(port: Port): { name: string; order: number } {
  const order = sectionOrderOf(port, 'DEPLOYMENT_PERSONA_PREFIX')
  return order === undefined ? { name: 'deployment:persona', order: 0 } : { name: 'deployment:persona-prefix', order }
}
