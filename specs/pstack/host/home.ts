import { resolve } from 'node:path'
import { expandHome, type Port } from 'dshgen/host'

/** Resolves a configured file: a relative one lies in DSH's home. */
export function fileInHome(port: Port, path: string): string {
  return path.startsWith('~') ? expandHome(path) : resolve(port.paths.home, path)
}
