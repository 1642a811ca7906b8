import { existsSync, readFileSync } from 'node:fs'
import { reasonOf } from 'dshgen/host'
import type { RoleName } from '../../workflow.ts'
import { Refusal } from '../refusal.ts'
import { ROLES } from '../roles/catalog.ts'

export const MAX_CAPACITY = 16
export const CAPACITY_RULE = `capacity must be a whole number from 1 to ${MAX_CAPACITY}`

export interface Route {
  provider?: string
  model?: string
  reasoningEffort?: string
}

export interface Settings {
  capacity: number
  /** Keeps role traces, from which the curator writes the wiki. */
  detailedTrace: boolean
  /** By role, or by `verifier` for all five. */
  models: Record<string, Route>
}

export function isCapacity(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_CAPACITY
}

/** Merges settings files over the defaults. A later file wins, and replaces a role's whole route. */
export function loadSettings(defaults: Settings, files: string[]): Settings {
  let settings = defaults
  for (const file of files.filter(existsSync)) {
    try {
      const layer = parseSettings(readFileSync(file, 'utf8'))
      settings = { ...settings, ...layer, models: { ...settings.models, ...layer.models } }
    } catch (error) {
      throw new Refusal('invalid_config', `${file}: ${reasonOf(error)}`)
    }
  }
  return settings
}

/** What the settings change in a role's route. The rest is inherited from the session. */
export function routeOf({ models }: Settings, role: RoleName): Route {
  return models[role] ?? (role.startsWith('verifier_') ? models.verifier : undefined) ?? {}
}

function parseSettings(text: string): Partial<Settings> {
  const layer = members(JSON.parse(text.trim()), 'the file', ['version', 'capacity', 'detailedTrace', 'models'])
  const { version = 1, capacity = 1, detailedTrace = true, models = {} } = layer
  if (version !== 1) throw new Error('version must be 1')
  if (!isCapacity(capacity)) throw new Error(CAPACITY_RULE)
  if (typeof detailedTrace !== 'boolean') throw new Error('detailedTrace must be true or false')
  for (const [role, route] of Object.entries(members(models, 'models', ['verifier', ...Object.keys(ROLES)]))) {
    checkRoute(route, `models.${role}`)
  }
  return layer
}

function checkRoute(value: unknown, place: string): void {
  const route = members(value, place, ['provider', 'model', 'reasoningEffort'])
  for (const [key, text] of Object.entries(route)) {
    if (typeof text !== 'string' || text.trim() === '') throw new Error(`${place}.${key} must be a name`)
  }
  if ('provider' in route && !('model' in route)) throw new Error(`${place} names a provider, so it needs a model`)
}

function members(value: unknown, place: string, known: string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new Error(`${place} must be an object`)
  const unknown = Object.keys(value).find((key) => !known.includes(key))
  if (unknown !== undefined) throw new Error(`${place} has the unknown key "${unknown}"; use ${known.join(', ')}`)
  return value as Record<string, unknown>
}
