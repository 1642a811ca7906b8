import type { Agent } from '@deepseek-ai/dsh-agent'
import { serverToolOf, spellingsOf } from '../../seams/server-tools.ts'
import type { Port } from '../port.ts'
import { isListed } from '../wildcard.ts'
import { installedAgents } from './directory.ts'

/** Tools that do the same as another, on a later release than the target or in a profile that switches them on. */
const STAND_INS: Record<string, string[]> = {
  write: ['apply_patch', 'str_replace_editor'],
  edit: ['apply_patch', 'str_replace_editor'],
  subagent: ['subagent_*'],
  send_message: ['session_send_message'],
}

/** Adds every plugin's agent tool to a list that has `subagent`. Only the running DSH knows those. */
export function withAgentTools(port: Port, tools: readonly string[]): string[] {
  return [...tools, ...(tools.includes('subagent') ? installedAgents(port).map(({ tool }) => tool) : [])]
}

/** Adds to a deny list the tools that would do the work of those in it. */
export function withStandIns(port: Port, deny: readonly string[] = []): string[] {
  return withAgentTools(port, deny).flatMap((tool) => [tool, ...(STAND_INS[tool] ?? [])])
}

/** Whether a list has a tool. An MCP tool also counts by the names that it would have if DSH had not changed it. */
export function listsTool(port: Port, list: readonly string[], name: string, agent: Agent): boolean {
  const origin = serverToolOf(port, name, agent)
  const unchanged = origin ? spellingsOf(origin).map((tool) => `mcp__${origin.server}__${tool}`) : []
  return [name, ...unchanged].some((one) => isListed(list, one))
}
