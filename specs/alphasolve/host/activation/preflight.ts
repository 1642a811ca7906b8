import type { Agent } from '@deepseek-ai/dsh-agent'
import { addSection, addTool, type Port, within } from 'dshgen/host'
import { SECTION } from '../orchestrator/mount.ts'
import { readPrompt } from '../roles/catalog.ts'
import { hideUnusedGuidance, keepOnly, type Undo, undoAll } from '../roles/confine.ts'
import type { Request } from './open.ts'

/** Whether the text holds the word "alphasolve", other than in a path or a tool's name. */
export function mentionsAlphaSolve(text: string): boolean {
  return /(?<![\w.]|[\w.~][/\\])alphasolve(?![\w/\\])/i.test(text)
}

/** Leaves the agent `read` and the tool that activates, so that its model can judge what the user meant. */
export function mountPreflight(
  plugin: Port,
  agent: Agent,
  activate: (request: Request, signal: AbortSignal) => Promise<object>,
): Undo {
  const port = within(plugin, agent.ctx)
  const text = readPrompt(port, 'preflight')
  return undoAll([
    keepOnly(port, agent, ['read']),
    hideUnusedGuidance(agent),
    addSection(port, { ...SECTION, text }),
    addTool(port, {
      name: 'alphasolve_activate',
      description: "Start AlphaSolve on the workspace's problem.md. Call it only if the user asks for that.",
      parameters: {
        capacity: { type: 'integer', description: 'How many workers may run at once, if the user said.' },
        overwriteSolution: { type: 'boolean', description: 'The user agreed to replace solution.md.' },
      },
      run: ({ capacity, overwriteSolution }, { signal }) => activate({ capacity, overwriteSolution }, signal),
    }),
  ])
}
