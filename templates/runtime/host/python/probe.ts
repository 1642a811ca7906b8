import { readDocument } from '../document.ts'
import type { Port } from '../port.ts'
import { runProcess } from '../process.ts'
import { needsOf } from './environment.ts'

export interface Probe {
  version: string
  recentEnough: boolean
  /** The requirements that it lacks at their pinned version. */
  missing: string[]
}

/** Asks an interpreter what it has. The result is undefined if it does not run. */
export async function probe(port: Port, python: string): Promise<Probe | undefined> {
  const needs = needsOf(port)
  // This runs unconfined, so it starts in a folder that the model cannot put modules in.
  const request = {
    argv: [python, '-B', '-c', readDocument(port, 'python-probe.py'), ...needs.requirements],
    cwd: port.paths.root,
    timeoutMs: 30_000,
  }
  const result = await runProcess(port, request).catch(() => undefined)
  if (result?.exitCode !== 0) return undefined
  const { version, missing } = JSON.parse(result.stdout) as { version: number[]; missing: string[] }
  const difference = needs.version.map((least, i) => (version[i] ?? 0) - least).find((step) => step !== 0) ?? 0
  return { version: version.join('.'), recentEnough: difference >= 0, missing }
}
