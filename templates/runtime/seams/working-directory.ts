import { statSync } from 'node:fs'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'

// The declarations that we check against predate this service.
interface WorkingDirectories {
  get(session: Session): string
}

/** The folder that the session was opened in. It never changes, and the sandbox lets the agent write there. */
export function workspaceOf(agent: Agent | undefined): string {
  return agent?.session.header.cwd ?? process.cwd()
}

/** The folder that the agent's relative paths start from. From DSH 0.2.1 the agent can move it out of the workspace. */
export function workingDirectoryOf(agent: Agent | undefined): string {
  const workspace = workspaceOf(agent)
  const current = agent && (agent.ctx.get('workingDirectory') as WorkingDirectories | undefined)?.get(agent.session)
  if (current === undefined) return workspace
  // If the folder is gone, DSH goes back to the workspace, but only once a guard has passed the call.
  return isFolder(current) || !isFolder(workspace) ? current : workspace
}

/** The new working directory, if the event records a move. */
export function movedTo(event: SessionEvent): string | undefined {
  // Not run: after DSH 0.2.2-rc.3 the event has the second name.
  return ['working-directory/change', 'workspace-root/change'].includes(event.type)
    ? (event.data as { cwd?: string }).cwd
    : undefined
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}
