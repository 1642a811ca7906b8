import { mkdir } from 'node:fs/promises'
import { posix } from 'node:path'
import { pathInside } from 'dshgen/host'
import { Refusal } from '../refusal.ts'
import * as layout from './layout.ts'
import type { Workspace } from './workspace.ts'

/** The record from which a run is continued or restored. */
export interface State {
  sessionId: string
  problemDigest: string
  /** It stays `active` when DSH exits or crashes. */
  status: 'active' | 'stopped' | 'solved'
  capacity: number
  /** How many workers had ended at the latest research review. */
  reviewedAt: number
}

const RUN_FOLDERS = [layout.WORKERS, layout.COMPLETIONS, layout.CURATOR, layout.TRACES]
const FOLDERS = [
  ...[layout.PRIVATE, layout.VERIFIED, layout.UNVERIFIED, layout.KNOWLEDGE, layout.REFERENCES],
  ...[layout.BACKUPS, layout.TEMPORARY, layout.WORKFLOWS, ...RUN_FOLDERS],
]

export function readState(workspace: Workspace): State | undefined {
  return workspace.readRecord<State>(layout.STATE)
}

/** The plugin writes outside DSH's sandbox, so a link must not carry its writes elsewhere. */
export function refuseLinkedFolders(workspace: Workspace): void {
  const linked = FOLDERS.find((folder) => pathInside(workspace.root, workspace.absolute(folder)) !== folder)
  if (linked !== undefined) throw new Refusal('workspace_unsafe', `${linked} is a link. Make it a real folder.`)
}

export async function prepareFolders(workspace: Workspace): Promise<void> {
  await workspace.remove(layout.TEMPORARY)
  for (const folder of [layout.VERIFIED, layout.REFERENCES]) {
    await mkdir(workspace.absolute(folder), { recursive: true })
  }
  await workspace.create(`${layout.KNOWLEDGE}/${layout.INDEX}`, '# Knowledge\n')
  await workspace.create(layout.COMMON_ERRORS, '# Common errors\n')
}

/** Moves an earlier run's records and solution to the backups. Verified propositions and knowledge stay. */
export async function archive(workspace: Workspace): Promise<void> {
  const folder = `${layout.BACKUPS}/${new Date().toISOString().replaceAll(':', '-')}`
  await mkdir(workspace.absolute(folder), { recursive: true })
  // The state moves last, so that after a crash in here the next activation archives the rest.
  for (const path of [...RUN_FOLDERS, layout.UNVERIFIED, layout.SOLUTION, layout.STATE]) {
    if (workspace.has(path)) await workspace.move(path, `${folder}/${posix.basename(path)}`)
  }
}
