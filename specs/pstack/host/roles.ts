import { readFile } from 'node:fs/promises'
import { codeOf, type Port, report, writeAtomic } from 'dshgen/host'
import type { Budget, Pin } from './choose.ts'
import { type Brief, intentOf } from './classify.ts'
import { fileInHome } from './home.ts'
import tables from './tables.json' with { type: 'json' }

/** The roles file. Each pin is "provider/model @ effort"; a panel's may list several, with commas. */
export interface Roles {
  budget?: Budget
  /** The routes that the user chose in /setup-pstack. */
  pool?: string[]
  intents: Record<string, string>
}

export function rolesFile(port: Port): string {
  return fileInHome(port, port.config.rolesPath)
}

/** People edit this file too, so what cannot be read is reported and means no pin. */
export async function readRoles(port: Port): Promise<Roles> {
  try {
    return await openRoles(port)
  } catch (error) {
    report(port, `${rolesFile(port)} is ignored`, error)
    return { intents: {} }
  }
}

/** Throws if the file is there and cannot be read. */
export async function openRoles(port: Port): Promise<Roles> {
  const text = await readFile(rolesFile(port), 'utf8').catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error
    return '{}'
  })
  const file = JSON.parse(text.replace(/^\uFEFF/, '')) as { budget?: string; pool?: unknown; intents?: object }
  const pins = Object.entries(file.intents ?? {}).filter(([, pin]) => typeof pin === 'string')
  const pool = [file.pool].flat().filter((route) => typeof route === 'string')
  const known = file.budget !== undefined && Object.hasOwn(tables.budgets, file.budget)
  return {
    ...(known && { budget: file.budget as Budget }),
    ...(pool.length > 0 && { pool }),
    intents: Object.fromEntries(pins),
  }
}

export function writeRoles(port: Port, roles: Roles): Promise<void> {
  return writeAtomic(rolesFile(port), `${JSON.stringify({ format: 1, ...roles }, null, 2)}\n`)
}

export function parsePins(text: string): Pin[] {
  return text.split(',').map((entry) => {
    // A model's name may hold an @ too, but not before a bare word at its end.
    const [, route = entry, effort] = /^(.*?)\s*@\s*([a-z]+)\s*$/.exec(entry) ?? []
    return { route: route.trim(), ...(effort && { effort }) }
  })
}

/** The role's own pins, else its intent's. A brief that names no role takes the first pin of any role of its intent. */
export function pinsFor({ intents }: Roles, { role, intent }: Brief): Pin[] {
  const related = role ? [] : Object.keys(intents).filter((name) => intentOf(name) === intent)
  const text = [role ?? '', intent.name, ...related].map((name) => intents[name]).find(Boolean)
  return text ? parsePins(text) : []
}
