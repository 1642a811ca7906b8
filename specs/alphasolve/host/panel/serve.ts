import { statSync } from 'node:fs'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { type Port, serve, storedSessions } from 'dshgen/host'
import type { PanelCalls, Workflow } from '../../workflow.ts'
import { workflowFile } from '../store/layout.ts'
import { Workspace } from '../store/workspace.ts'
import { atRest } from './journal.ts'

/** Answers the panel from the index on disk, so that it also shows the runs of an earlier DSH. */
export function servePanel(port: Port, isRunning: (sessionId: string) => boolean): void {
  const stored = new Map<string, string | undefined>()

  async function folderOf(sessionId: string): Promise<string | undefined> {
    const live = port.ctx.sessions.get(sessionId as SessionId)
    if (live) return live.header.cwd
    if (!stored.has(sessionId)) {
      for (const header of await storedSessions(port)) stored.set(header.id, header.cwd)
    }
    return stored.get(sessionId)
  }

  serve<PanelCalls>(port, {
    async workflow({ sessionId, stamp: known }) {
      const folder = await folderOf(sessionId)
      if (folder === undefined) return { stamp: '' }
      const [workspace, file] = [new Workspace(folder), workflowFile(sessionId)]
      const info = statSync(workspace.absolute(file), { throwIfNoEntry: false })
      if (info === undefined) return { stamp: '' }
      const running = isRunning(sessionId)
      const stamp = [info.ino, info.mtimeMs, info.size, running].join()
      const workflow = stamp === known ? undefined : workspace.readRecord<Workflow>(file)
      return { stamp, workflow: workflow && !running ? atRest(workflow) : workflow }
    },
  })
}
