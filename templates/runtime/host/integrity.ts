import { createHash } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { Paths } from './port.ts'

interface Provenance {
  origin: unknown
  bytes: number
  files: { path: string; sha256: string }[]
}

const MOST_LISTED = 20

/** Checks the installed payload against the digests that the build recorded. */
export async function checkPayload(paths: Paths): Promise<Record<string, unknown>> {
  const record = join(paths.root, 'PROVENANCE.json')
  if (!existsSync(record) && !existsSync(paths.payload)) return { present: false }
  const { origin, bytes, files } = JSON.parse(await readFile(record, 'utf8')) as Provenance
  const missing: string[] = []
  const changed: string[] = []
  for (const { path, sha256 } of files) {
    const digest = await digestOf(join(paths.payload, path)).catch(() => undefined)
    if (digest === undefined) missing.push(path)
    else if (digest !== sha256) changed.push(path)
  }
  return {
    present: existsSync(paths.payload),
    intact: missing.length + changed.length === 0,
    origin,
    files: files.length,
    bytes,
    missing: missing.slice(0, MOST_LISTED),
    changed: changed.slice(0, MOST_LISTED),
  }
}

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(file), hash)
  return hash.digest('hex')
}
