import { createHash } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { Paths } from './port.ts'

interface Provenance {
  origin: unknown
  bytes: number
  files: { path: string; sha256: string; addedBy?: string }[]
}

const MOST_LISTED = 20

/** What the build recorded of the payload, if the package has one. */
export async function readProvenance(root: string): Promise<Provenance | undefined> {
  const record = join(root, 'PROVENANCE.json')
  if (!existsSync(record) && !existsSync(join(root, 'payload'))) return undefined
  return JSON.parse(await readFile(record, 'utf8')) as Provenance
}

/** Checks the installed payload against the digests that the build recorded. */
export async function checkPayload(paths: Paths): Promise<Record<string, unknown>> {
  const provenance = await readProvenance(paths.root)
  if (provenance === undefined) return { present: false }
  const { origin, bytes, files } = provenance
  const missing: string[] = []
  const changed: string[] = []
  for (const { path, sha256, addedBy } of files) {
    // A working copy may do without a package.json that the build added.
    if (addedBy === 'gen' && paths.installed !== undefined) continue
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
