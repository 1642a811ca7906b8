import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import { acquireLock, LockedError, type Port, realPath, workingDirectoryOf } from 'dshgen/host'
import { Refusal } from '../refusal.ts'
import { Run } from '../run.ts'
import { CONFIG, LOCK, PROBLEM, SOLUTION } from '../store/layout.ts'
import { type Problem, readHint, readProblem } from '../store/problem.ts'
import { CAPACITY_RULE, isCapacity, loadSettings, type Settings } from '../store/settings.ts'
import { archive, prepareFolders, readState, refuseLinkedFolders, type State } from '../store/state.ts'
import { Workspace } from '../store/workspace.ts'
import { recoverWorkers } from '../worker/recovery.ts'

export interface Request {
  capacity?: number | undefined
  overwriteSolution?: boolean | undefined
  /** Only continue the run that this session had when DSH ended. */
  restore?: true
}

interface Inputs {
  problem: Problem
  settings: Settings
}

export function workspaceOf(agent: Agent): Workspace {
  return new Workspace(agent.session.header.cwd ?? process.cwd())
}

/** Takes the workspace for a session, or throws a Refusal and leaves the user's files as they were. */
export async function openRun(port: Port, agent: Agent, request: Request): Promise<{ run: Run; resumed: boolean }> {
  const workspace = workspaceOf(agent)
  const { problem, settings } = inspect(port, agent, workspace, request)
  const release = await lock(workspace)
  try {
    const earlier = await carryOver(workspace, problem, agent, request)
    await prepareFolders(workspace)
    const state: State = {
      sessionId: agent.id,
      problemDigest: problem.digest,
      status: 'active',
      capacity: request.capacity ?? (request.restore && earlier?.capacity) ?? settings.capacity,
      reviewedAt: earlier?.reviewedAt ?? 0,
    }
    const run = new Run({ port, agent, workspace, problem, settings, state, release })
    await recoverWorkers(run)
    await run.completions.settle()
    await run.update({})
    return { run, resumed: earlier !== undefined }
  } catch (error) {
    await release()
    throw error
  }
}

/** The checks that write nothing. */
function inspect(port: Port, agent: Agent, workspace: Workspace, request: Request): Inputs {
  if (request.capacity !== undefined && !isCapacity(request.capacity)) {
    throw new Refusal('invalid_capacity', CAPACITY_RULE)
  }
  if (port.ctx.sandboxPolicy.resolve({ session: agent.session }).mode === 'read-only') {
    throw new Refusal('workspace_read_only', 'The session is read-only. Allow it to write in the workspace.')
  }
  const current = workingDirectoryOf(agent)
  if (realPath(current) !== workspace.root) {
    // Otherwise the model would read one problem.md while the workers solved another.
    const message = `AlphaSolve works in ${workspace.root}, but the session has moved to ${current}.`
    throw new Refusal('working_directory_moved', `${message} Move it back, or start a session in that folder.`)
  }
  const problem = readProblem(workspace)
  // Each worker reads the hint for itself. Reading it here refuses a bad file before any worker starts.
  readHint(workspace)
  refuseLinkedFolders(workspace)
  const { defaultCapacity: capacity, defaultDetailedTrace: detailedTrace } = port.config
  const files = [join(port.paths.home, 'alphasolve.json'), workspace.absolute(CONFIG)]
  return { problem, settings: loadSettings({ capacity, detailedTrace, models: {} }, files) }
}

async function lock(workspace: Workspace): Promise<() => Promise<void>> {
  try {
    return await acquireLock(workspace.absolute(LOCK))
  } catch (error) {
    if (!(error instanceof LockedError)) throw error
    throw new Refusal('workspace_locked', 'Another session runs AlphaSolve in this workspace. Stop it there first.')
  }
}

/** Returns the stored state if this run continues it. Otherwise it archives the earlier run. */
async function carryOver(
  workspace: Workspace,
  problem: Problem,
  agent: Agent,
  { restore, overwriteSolution }: Request,
): Promise<State | undefined> {
  const earlier = readState(workspace)
  const sameProblem = earlier?.problemDigest === problem.digest
  if (restore) {
    if (sameProblem && earlier.sessionId === agent.id) return earlier
    throw new Refusal('problem_changed', `${PROBLEM} has changed since the run began.`)
  }
  const solved = workspace.has(SOLUTION)
  if (solved && !overwriteSolution) {
    const message = `${SOLUTION} exists. Ask the user whether to solve again; the file would move to a backup.`
    throw new Refusal('solution_exists_confirmation_required', message)
  }
  if (!solved && sameProblem && earlier.status !== 'solved') return earlier
  if (solved || earlier) await archive(workspace)
  return undefined
}
