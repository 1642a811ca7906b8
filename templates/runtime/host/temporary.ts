import { createHash } from 'node:crypto'
import { lstatSync, mkdirSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Port } from './port.ts'

/** DSH's sandbox on Linux opens /tmp, whatever TMPDIR says. */
const BASE = process.platform === 'linux' ? '/tmp' : tmpdir()

let chosen: string | undefined

/** The plugin's folder that sandboxed commands may write. It is made again if the system has cleared it. */
export function temporaryFolder(port: Port): string {
  const home = createHash('sha256').update(port.paths.home).digest('hex').slice(0, 12)
  const usual = join(BASE, `dsh-${port.name}-${home}`)
  chosen ??= usual
  // Any user can take a name in /tmp first.
  if (!makePrivate(chosen)) chosen = mkdtempSync(`${usual}-`)
  return chosen
}

/** The folder, if the plugin has used it. */
export function usedTemporaryFolder(): string | undefined {
  return chosen
}

function makePrivate(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    const found = lstatSync(folder)
    return found.isDirectory() && found.uid === (process.getuid?.() ?? found.uid)
  } catch {
    return false
  }
}
