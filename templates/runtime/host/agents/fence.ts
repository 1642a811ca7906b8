import type { ToolGuard } from '@deepseek-ai/dsh-tools'
import type { FenceData } from '../../data.gen.ts'
import { possiblePaths } from '../../seams/file-paths.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { reasonOf } from '../ledger.ts'
import { pathInside } from '../paths.ts'
import { WRITE_TOOLS, writeTargets } from '../write-targets.ts'

/** Holds an agent's file-writing tools to the fence. The build has already left it no other way to write. */
export function fenceGuard(fence: FenceData, workspace: string): ToolGuard {
  const allowed = new RegExp(fence.pattern, 's')
  const isAllowed = (path: string): boolean => {
    const inside = pathInside(workspace, path)
    return inside !== undefined && inside !== '' && allowed.test(inside)
  }
  return (call) => {
    if (!WRITE_TOOLS.includes(call.name)) return undefined
    try {
      const cwd = workingDirectoryOf(call.agent)
      const targets = writeTargets(call.name, (call.arguments ?? {}) as Record<string, unknown>)
      const outside = targets.find((target) => !possiblePaths(cwd, target).every(isAllowed))
      return outside === undefined ? undefined : `${outside} was not written. ${describeFence(fence, workspace)}`
    } catch (error) {
      return `Nothing was written, as the call's target is unclear: ${reasonOf(error)}`
    }
  }
}

export function describeFence({ globs }: FenceData, workspace: string): string {
  const scope = globs.length === 0 ? 'no file' : `only files that match ${globs.join(' or ')}, in ${workspace}`
  return `You may write ${scope}. You have no shell and cannot start agents: where a step needs either, say in your answer what your caller should run.`
}
