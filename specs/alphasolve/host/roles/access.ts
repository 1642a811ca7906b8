// Which files each role may read and write.
import { posix } from 'node:path'
import { reasonOf } from 'dshgen/host'
import type { RoleName } from '../../workflow.ts'
import {
  candidateFile,
  HINT,
  INDEX,
  isUnder,
  KNOWLEDGE,
  PROBLEM,
  SOLUTION,
  VERIFIED,
  workerFolder,
} from '../store/layout.ts'
import type { Workspace } from '../store/workspace.ts'

export interface Access {
  /** Files and whole folders. */
  reads: readonly string[]
  writes?: { what: string; allows(path: string): boolean }
}

export const NO_ACCESS: Access = { reads: [] }
export const REVIEWER_ACCESS: Access = { reads: [PROBLEM, KNOWLEDGE, VERIFIED] }
export const ORCHESTRATOR_ACCESS: Access = {
  reads: [PROBLEM, HINT, SOLUTION, KNOWLEDGE, VERIFIED],
  writes: {
    what: `${INDEX} files in ${VERIFIED}`,
    allows: (path) => isUnder(VERIFIED, path) && posix.basename(path) === INDEX,
  },
}

/** The access of a role that works on a candidate. Only the generator reads the problem and the worker's notes. */
export function candidateAccess(role: RoleName, workerId: string): Access {
  const candidate = candidateFile(workerId)
  const writes = { what: candidate, allows: (path: string) => path === candidate }
  if (role === 'generator') return { reads: [PROBLEM, HINT, KNOWLEDGE, VERIFIED, workerFolder(workerId)], writes }
  if (role === 'verifier_citation') return { reads: [candidate, VERIFIED] }
  const reads = [candidate, VERIFIED, KNOWLEDGE]
  return role === 'reviser' ? { reads, writes } : { reads }
}

export function describeAccess({ reads, writes }: Access): string {
  if (reads.length === 0) return 'You can open no files.'
  return [
    `You may read: ${reads.join(', ')}.`,
    writes === undefined ? '' : `You may write: ${writes.what}.`,
    'These paths are relative to the workspace. Give glob and grep one of them as their path.',
  ]
    .filter(Boolean)
    .join(' ')
}

/** Why a call of one of DSH's file tools is refused, if it is. Its relative paths start from `cwd`. */
export function fileDenial(
  workspace: Workspace,
  access: Access,
  tool: string,
  args: unknown,
  cwd = workspace.root,
): string | undefined {
  const key = tool === 'glob' || tool === 'grep' ? 'path' : 'file_path'
  const given = (args as Record<string, unknown> | null | undefined)?.[key]
  if (typeof given !== 'string') return `Denied: ${tool} needs a ${key}. ${describeAccess(access)}`
  try {
    const path = workspace.resolve(given, cwd)
    const writing = tool === 'write' || tool === 'edit'
    const allowed = writing ? access.writes?.allows(path) : access.reads.some((place) => isUnder(place, path))
    return allowed ? undefined : `Denied: ${given} is outside your scope. ${describeAccess(access)}`
  } catch (error) {
    return `Denied: ${reasonOf(error)}`
  }
}
