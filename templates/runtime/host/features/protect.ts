import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { ProtectData } from '../../data.gen.ts'
import { possiblePaths } from '../../seams/file-paths.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { reasonOf } from '../ledger.ts'
import { pathInside } from '../paths.ts'
import type { Port } from '../port.ts'
import { addStatus } from '../report.ts'
import { scriptTargets, WRITE_TOOLS, writeTargets } from '../write-targets.ts'

export function mount(port: Port, { globs, pattern, tools, scriptTool }: ProtectData): void {
  // Case is ignored everywhere, as some file systems ignore it.
  const isProtected = new RegExp(pattern, 'is')
  // The package also runs on later releases than its target, and a user can switch on a tool that is off by default.
  const guarded = new Set([...tools, ...WRITE_TOOLS])

  function protectedTarget(call: ToolExecution): string | undefined {
    const args = (call.arguments ?? {}) as Record<string, unknown>
    const cwd = workingDirectoryOf(call.agent)
    const targets = call.name === scriptTool ? scriptTargets(args, cwd) : writeTargets(call.name, args)
    return targets.find((target) =>
      possiblePaths(cwd, target).some((path) => {
        const { root, installed = root } = port.paths
        const inside = pathInside(root, path) ?? pathInside(installed, path)
        return inside !== undefined && isProtected.test(inside)
      }),
    )
  }

  port.ctx.tools.guard((call) => {
    if (!guarded.has(call.name) && call.name !== scriptTool) return undefined
    try {
      const target = protectedTarget(call)
      return target && `${target} is part of the ${port.name} plugin, which is read-only. Write in the workspace.`
    } catch (error) {
      return `The ${port.name} plugin could not tell what this call writes, and refuses it: ${reasonOf(error)}`
    }
  })

  addStatus(port, 'guard', () => ({ enabled: true, protects: globs, tools }))
}
