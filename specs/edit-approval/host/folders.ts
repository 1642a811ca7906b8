import { isAbsolute, relative, resolve } from 'node:path'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { isInside, type Port, workingDirectoryOf } from 'dshgen/host'

export interface Folders {
  /** Where the call's relative paths start. */
  cwd: string
  /** Whether `cwd` differs from the folder that the user's session was opened in. */
  moved: boolean
  /** Writes one of the call's paths as the user will read it: from the workspace. */
  nameOf(path: string): string
}

export function foldersOf({ ctx }: Port, { agent }: ToolExecution, workspace = agent?.session.header.cwd): Folders {
  const current = workingDirectoryOf(agent)
  if (workspace === undefined || current === workspace) {
    // Up to DSH 0.1.5 the tools start from the workspace's real folder, from which `..` may lead elsewhere.
    const real = ctx.get('workingDirectory')
      ? undefined
      : ctx.get('sandboxPolicy')?.resolve({ session: agent?.session })
    return { cwd: real?.workspaceRoot ?? current, moved: false, nameOf: (path) => path }
  }
  const nameOf = (path: string): string => {
    const whole = resolve(current, path)
    return isAbsolute(path) || !isInside(workspace, whole) ? whole : relative(workspace, whole) || '.'
  }
  return { cwd: current, moved: true, nameOf }
}
