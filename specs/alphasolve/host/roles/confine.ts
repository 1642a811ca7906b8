import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { ToolGuard } from '@deepseek-ai/dsh-tools'
import type { Workspace } from '../store/workspace.ts'
import { type Access, fileDenial } from './access.ts'
import { FILE_TOOLS } from './catalog.ts'

export type Undo = () => void

export function undoAll(undos: Undo[]): Undo {
  return () => {
    for (const undo of undos.splice(0).reverse()) undo()
  }
}

export function hasTool(agent: Agent, name: string): boolean {
  return agent.ctx.tools.schemas(agent).some((tool) => tool.name === name)
}

export function fileGuard(workspace: Workspace, access: Access): ToolGuard {
  return ({ name, arguments: args }) =>
    FILE_TOOLS.includes(name) ? fileDenial(workspace, access, name, args) : undefined
}

/** Leaves a live agent this port's tools, and those of `kept` that its preset gives it. */
export function keepOnly(agent: Agent, kept: readonly string[]): Undo {
  const { tools } = agent.ctx
  // The `code` preset lists only run_code, and no filter can name that tool.
  const undos = [tools.presentAs('native')]
  try {
    undos.push(
      tools.restrict({ allow: kept.filter((name) => hasTool(agent, name)) }),
      // The filter misses tools that other plugins give to this very agent.
      tools.guard(({ name }) =>
        kept.includes(name) || name.startsWith('alphasolve_') ? undefined : `Denied: AlphaSolve has no ${name} here.`,
      ),
    )
  } catch (error) {
    undoAll(undos)()
    throw error
  }
  return undoAll(undos)
}

/** DSH keeps a tool's guidance in the prompt when a filter removes the tool. */
export function hideUnusedGuidance(agent: Agent): Undo {
  return agent.ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    const used = assembly.tools.map((tool) => `tool:${tool.name}`)
    const sections = assembly.sections.filter(({ name }) => !name.startsWith('tool:') || used.includes(name))
    return { ...assembly, sections }
  })
}
