import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-presets'
import { type Port, toolNamesOf } from 'dshgen/host'
import { SECTION } from '../orchestrator/mount.ts'
import { Refusal } from '../refusal.ts'
import { FILE_TOOLS } from '../roles/catalog.ts'

/** The file tools that the agent's preset lacks. Call it before the preflight is mounted, which hides most of them. */
export function missingTools(port: Port, agent: Agent): string[] {
  const present = toolNamesOf(port, agent)
  return FILE_TOOLS.filter((name) => !present.includes(name))
}

/** Throws if the preset lacks a file tool or hides the port's prompt section, which must be mounted by now. */
export async function checkPreset(agent: Agent, missing: string[]): Promise<void> {
  const name = agent.ctx.get('agentPresets')?.composedPreset(agent.ctx)
  const preset = name === undefined ? 'This profile' : `The preset "${name}"`
  const mend = 'Start a session with the standard preset.'
  if (missing.length > 0) {
    throw new Refusal('agent_preset_missing_required_tools', `${preset} lacks ${missing.join(', ')}. ${mend}`)
  }
  const { sections } = await agent.ctx.systemPrompt.assemble({ agent, scope: agent })
  if (!sections.some((section) => section.name === SECTION.name)) {
    throw new Refusal('agent_preset_blocks_alphasolve_prompt', `${preset} replaces the whole system prompt. ${mend}`)
  }
}
