// @releases <0.2.1-rc.2
import type { SubagentModel } from './host.ts'

/** A subagent is one run in the workspace, and its signal cancels it. */
export default {
  fits: (subagents) => 'start' in subagents,
  start: (port, { prompt, cwd: _, ...task }) =>
    port.ctx.subagents.start('spawn', { ...task, prompt: [{ type: 'text', text: prompt }] }),
} satisfies SubagentModel
