import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Turn } from '../../seams/tool-calls.ts'
import { callTool } from '../../seams/tool-calls.ts'
import { fieldsOf } from '../json.ts'
import { textOf } from '../message.ts'
import type { Port } from '../port.ts'
import { shellWord } from '../quote.ts'
import type { Expansion } from './invoker.ts'

// Both values are the defaults of Claude Code's shell.
const TIMEOUT_MS = 120_000
const MOST_CHARACTERS = 30_000

/** Runs a shell line as a `bash` call of the session, and gives its output. A search may exit with 1. */
export async function shell(port: Port, turn: Turn, command: string, isSearch: boolean): Promise<Expansion> {
  const bin = join(port.paths.payload, 'bin')
  const result = await callTool(turn, 'bash', {
    command: existsSync(bin) ? `export PATH="$PATH":${shellWord(bin)}\n${command}` : command,
    description: `Run a shell line of the ${port.name} plugin`,
    timeoutMs: TIMEOUT_MS,
  })
  // gen verify recognises a failed shell line by this text.
  const failure = (how: string): Error => new Error(`its shell line \`${command}\` ${how}`)
  const { exitCode, timedOut, jobId } = fieldsOf(result.value)
  // Later releases move a slow command to the background in place of ending it.
  if (jobId !== undefined) await callTool(turn, 'job_kill', { job_id: jobId })
  if (timedOut || jobId !== undefined) throw failure(`did not end within ${TIMEOUT_MS / 1000} s`)
  // Use the result's text and not its value, as a hook can redact only the text.
  const text = capped(textOf(result).trimEnd())
  if (result.isError) throw failure(`was not run: ${text.replace(/^Error: /, '')}`)
  if (exitCode !== 0 && !(isSearch && exitCode === 1)) throw failure(`failed:\n${text}`)
  return { text, context: [...(result.additionalContexts ?? [])] }
}

/** Keeps the end too, where DSH puts the errors and the place of the whole output. */
function capped(text: string): string {
  const over = text.length - MOST_CHARACTERS
  if (over <= 0) return text
  const half = MOST_CHARACTERS / 2
  return `${text.slice(0, half)}\n[${over} characters left out]\n${text.slice(-half)}`.toWellFormed()
}
