import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { type Port, report } from 'dshgen/host'
import { fileInHome } from './home.ts'

const MOST_BYTES = 4 << 20

/** Appends one event to the router's journal. A full journal is set aside as <file>.1. */
export function record(port: Port, event: 'active' | 'decision' | 'route-failed' | 'skip', details: object): void {
  if (port.config.logPath === '') return
  const file = fileInHome(port, port.config.logPath)
  try {
    mkdirSync(dirname(file), { recursive: true })
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES) renameSync(file, `${file}.1`)
    // Only the user may read the journal, as briefs can hold private text.
    appendFileSync(file, `${JSON.stringify({ format: 1, time: new Date(), event, ...details })}\n`, { mode: 0o600 })
  } catch (error) {
    report(port, 'the journal was not written', error)
  }
}
