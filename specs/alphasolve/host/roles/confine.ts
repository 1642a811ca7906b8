import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { ToolGuard } from '@deepseek-ai/dsh-tools'
import { keepTools, type Port, workingDirectoryOf } from 'dshgen/host'
import type { Workspace } from '../store/workspace.ts'
import { type Access, fileDenial } from './access.ts'
import { FILE_TOOLS } from './catalog.ts'

export type Undo = () => void

export function undoAll(undos: Undo[]): Undo {
  return () => {
    for (const undo of undos.splice(0).reverse()) undo()
  }
}

export function fileGuard(workspace: Workspace, access: Access): ToolGuard {
  return ({ name, arguments: args, agent }) => {
    if (!FILE_TOOLS.includes(name)) return undefined
    return fileDenial(workspace, access, name, args, agent && workingDirectoryOf(agent))
  }
}

/** Leaves a live agent this port's tools, and those of `kept` that its preset gives it. */
export function keepOnly(port: Port, agent: Agent, kept: readonly string[]): Undo {
  return keepTools(port, agent, (name) => kept.includes(name) || name.startsWith('alphasolve_'))
}

/** Drops the prompt sections about tools that the agent lacks. DSH keeps them when a filter removes the tool. */
export function hideUnusedGuidance(agent: Agent): Undo {
  return agent.ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    // After DSH 0.2.1-rc.2 the tools do not pass through here.
    if (assembly.tools === undefined) return assembly
    const used = assembly.tools.map((tool) => `tool:${tool.name}`)
    const sections = assembly.sections.filter(({ name }) => !name.startsWith('tool:') || used.includes(name))
    return { ...assembly, sections }
  })
}
