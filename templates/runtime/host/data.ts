import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { PortData } from '../data.gen.ts'
import type { Paths } from './port.ts'

export function readPortData(root: string): PortData {
  return JSON.parse(readFileSync(join(root, 'port.json'), 'utf8')) as PortData
}

/** Makes a path absolute, reading a leading `~` as the user's home. */
export function expandHome(path: string): string {
  return resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()))
}

export function pathsOf(root: string, name: string): Paths {
  const home = expandHome(process.env.DSH_HOME?.trim() || '~/.dsh')
  return { root, payload: join(root, 'payload'), home, data: join(home, 'plugin-data', name) }
}
