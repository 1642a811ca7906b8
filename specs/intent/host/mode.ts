import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

interface Envelope {
  data?: { mode?: string; snapshot?: { mode?: string } }
}

interface LoggedEvent {
  task_id?: string
  event_type?: string
  payload?: { mode?: string }
}

/** The mode that a tool's result reports, if any. */
export function reportedMode(tool: string, result: unknown): string | undefined {
  const data = (result as Envelope | null)?.data
  return tool === 'intent_forget' ? 'standard' : (data?.mode ?? data?.snapshot?.mode)
}

/** Replays the server's log, so that a session's mode is known without starting its process. */
export function storedMode(folder: string, session: string): string {
  const task = `dsh:${createHash('sha256').update(session).digest('hex')}`
  const log = join(folder, 'intent-events-v1.jsonl')
  const file = [log, `${log}.bak`].find((candidate) => existsSync(candidate))
  const lines = file ? readFileSync(file, 'utf8').split('\n') : []
  const last = lines
    .filter((line) => line.includes(task))
    .map(parse)
    .findLast((event) => event?.task_id === task && /^task_(?:started|mode_changed)$/.test(event.event_type ?? ''))
  return last?.payload?.mode ?? 'standard'
}

function parse(line: string): LoggedEvent | undefined {
  try {
    return JSON.parse(line) as LoggedEvent
  } catch {
    return undefined // A crash can leave half a line.
  }
}
