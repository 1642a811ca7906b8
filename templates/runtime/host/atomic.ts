import { randomUUID } from 'node:crypto'
import { link, mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'

export interface WriteOptions {
  /** Fail with EEXIST rather than replace a file. */
  exclusive?: boolean
}

/** Writes a file, making its folder. A reader, or a crash, sees the old content or the new, never a part. */
export async function writeAtomic(file: string, text: string, { exclusive }: WriteOptions = {}): Promise<void> {
  const draft = join(dirname(file), `.${basename(file)}.${randomUUID()}.tmp`)
  await mkdir(dirname(file), { recursive: true })
  try {
    await writeFile(draft, text, { flush: true })
    await (exclusive ? link : rename)(draft, file)
  } finally {
    await rm(draft, { force: true })
  }
}
