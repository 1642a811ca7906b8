// Where things lie in a workspace. Every path is relative to it, with forward slashes.

export const PROBLEM = 'problem.md'
export const HINT = 'hint.md'
export const SOLUTION = 'solution.md'
export const VERIFIED = 'verified_propositions'
export const UNVERIFIED = 'unverified_propositions'
export const KNOWLEDGE = 'knowledge'
export const REFERENCES = `${KNOWLEDGE}/references`
export const COMMON_ERRORS = `${KNOWLEDGE}/common-errors.md`
export const INDEX = 'index.md'

export const PRIVATE = '.alphasolve'
export const CONFIG = `${PRIVATE}/config.json`
export const STATE = `${PRIVATE}/state.json`
export const LOCK = `${PRIVATE}/lock.json`
export const WORKERS = `${PRIVATE}/workers`
export const COMPLETIONS = `${PRIVATE}/completions`
export const CURATOR = `${PRIVATE}/curator`
export const TRACES = `${PRIVATE}/traces`
export const BACKUPS = `${PRIVATE}/backups`
export const TEMPORARY = `${PRIVATE}/tmp`
export const WORKFLOWS = `${PRIVATE}/workflows`

export function workerFolder(workerId: string): string {
  return `${UNVERIFIED}/prop-${workerId}`
}

export function candidateFile(workerId: string): string {
  return `${workerFolder(workerId)}/proposition.md`
}

export function workflowFile(sessionId: string): string {
  return `${WORKFLOWS}/${encodeURIComponent(sessionId)}.json`
}

/** Whether a path is this file or folder, or lies below it. */
export function isUnder(place: string, path: string): boolean {
  return path === place || path.startsWith(`${place}/`)
}
