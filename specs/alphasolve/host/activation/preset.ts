import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-presets'
import { SECTION } from '../orchestrator/mount.ts'
import { Refusal } from '../refusal.ts'
import { FILE_TOOLS } from '../roles/catalog.ts'
import { hasTool } from '../roles/confine.ts'

/** The file tools that the agent's preset lacks. Ask before the preflight hides the others. */
export function missingTools(agent: Agent): string[] {
  return FILE_TOOLS.filter((name) => !hasTool(agent, name))
}

/** Throws unless the preset can carry AlphaSolve as it is. One of the port's sections must be mounted. */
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
