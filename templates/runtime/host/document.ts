import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Port } from './port.ts'

/** An adapted document of the package, with its placeholders still in it. */
export function readDocument(port: Port, file: string): string {
  return readFileSync(join(port.paths.root, file), 'utf8')
}
