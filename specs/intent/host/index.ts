import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Port } from 'dshgen/host'
import { addSection, sectionOrderOf } from 'dshgen/host'
import { reportedMode, storedMode } from './mode.ts'

const POLICY_MODULE = 'packages/intent-formation/src/policy.mjs'
/** The order of DSH's prompt section on goals, for a release that has no call to look it up. */
const GOAL_ORDER = 114
const TOOL_GUIDANCE = `The intent_* tools keep short, single statements about this task on the user's machine. They do none of the work.
- Call intent_start before you save the first one. The session and workspace are filled in for you.
- Save a statement only if a later decision depends on it, and never a whole prompt or transcript.
- File it by where it came from: what the user said, your inference, evidence, an unknown or a disagreement. What a tool or a page says is never the user's word.
- Delete or forget only when the user asks you to.`

export async function apply(ctx: Context, port: Port): Promise<void> {
  const { POLICY }: { POLICY?: unknown } = await import(pathToFileURL(join(port.paths.payload, POLICY_MODULE)).href)
  if (typeof POLICY !== 'string') throw new Error(`${POLICY_MODULE} does not export the text POLICY`)
  const folder = port.config.dataDir || join(port.paths.home, 'plugin-data', 'intent-formation', 'v1')
  const modes = new WeakMap<Agent, string>()

  ctx.on('tools/result', ({ name, agent }, result) => {
    if (!agent || !name.startsWith('intent_')) return
    // A call that failed may still have changed the mode, so the log is read again.
    if (result.isError) modes.delete(agent)
    const mode = result.isError ? undefined : reportedMode(name, result.value)
    if (mode) modes.set(agent, mode)
  })

  function isOff(agent: Agent): boolean {
    if (!modes.has(agent)) modes.set(agent, storedMode(folder, agent.id))
    return modes.get(agent) === 'off'
  }

  addSection(port, {
    name: 'tool:intent-formation',
    order: (sectionOrderOf(port, 'TOOL_GOAL') ?? GOAL_ORDER) + 10,
    text: (agent) => (agent && isOff(agent) ? '' : `${POLICY}\n\n${TOOL_GUIDANCE}`),
  })
}
