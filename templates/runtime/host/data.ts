import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Field } from '../field.ts'
import type { Paths } from './port.ts'

/** The content of port.json. */
export interface PortData {
  name: string
  package: string
  version: string
  dsh: string
  rootVariable: string
  config: Field[]
  parts: PartData[]
}

export interface PartData {
  name: string
  inject: string[]
  safety: boolean
  data: unknown
}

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
