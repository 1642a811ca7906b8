import { readFile } from 'node:fs/promises'
import { codeOf, type Port, report, writeAtomic } from 'dshgen/host'
import type { Budget, Pin } from './choose.ts'
import { type Brief, intentOf } from './classify.ts'
import { fileInHome } from './home.ts'
import tables from './tables.json' with { type: 'json' }

/** The roles file. Each pin is "provider/model @ effort"; a panel's may list several, with commas. */
export interface Roles {
  budget?: Budget
  intents: Record<string, string>
}

export function rolesFile(port: Port): string {
  return fileInHome(port, port.config.rolesPath)
}

/** People edit this file too, so what cannot be read is reported and means no pin. */
export async function readRoles(port: Port): Promise<Roles> {
  try {
    const text = (await readFile(rolesFile(port), 'utf8')).replace(/^\uFEFF/, '')
    const { budget, intents } = JSON.parse(text) as { budget?: string; intents?: object }
    const pins = Object.entries(intents ?? {}).filter(([, pin]) => typeof pin === 'string')
    const known = budget !== undefined && Object.hasOwn(tables.budgets, budget)
    return { ...(known && { budget: budget as Budget }), intents: Object.fromEntries(pins) }
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') report(port, `${rolesFile(port)} is ignored`, error)
    return { intents: {} }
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
