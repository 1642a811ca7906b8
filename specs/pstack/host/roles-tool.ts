import { addTool, isSubagent, type Port, reasonOf } from 'dshgen/host'
import type { Budget, Route } from './choose.ts'
import { intentOf } from './classify.ts'
import type { Pool } from './pool.ts'
import { openRoles, parsePins, type Roles, readRoles, rolesFile, writeRoles } from './roles.ts'
import type { Roster } from './roster.ts'
import tables from './tables.json' with { type: 'json' }

const POOL_IS_FIXED =
  "The pool is the models checked in DSH's subagent model selection, and only the user can change it, under Plugins, Subagent"
const POOL_IS_EMPTY =
  "The pool is empty, so subagents keep their parent's model. The user can choose one with /setup-pstack."

interface Change {
  pool?: string[]
  budget?: string
  pins?: Record<string, unknown>
}

/** The roles file lies in DSH's home, where the sandbox lets no file tool write. */
export function addRolesTool(port: Port, pool: Pool, roster: Roster): void {
  addTool(port, {
    name: 'pstack_roles',
    description:
      "Shows pstack's model pool, roles, budget and pins, and the model of each subagent that you started. " +
      'Given pool, budget or pins, it checks and saves them: give only what the user chose, as in /setup-pstack.',
    parameters: {
      pool: {
        type: 'array',
        items: { type: 'string' },
        description: 'Replaces the routes that subagents may get, each as "provider/model". [] clears them.',
      },
      budget: { type: 'string', enum: Object.keys(tables.budgets) },
      pins: {
        type: 'object',
        additionalProperties: true,
        description:
          'Replaces all pins. Maps a role or intent to "provider/model" or "provider/model @ effort"; ' +
          'a panel role may list several, with commas. {} clears them.',
      },
    },
    async run(change, { agent }) {
      const saved = Object.values(change).some((value) => value !== undefined)
      if (saved && agent && isSubagent(agent)) refuse('Only the session that talks to the user may change this')
      if (saved) await writeRoles(port, await changed(port, pool, change))
      const roles = await readRoles(port)
      const routes = await pool.routes(roles)
      const isFixed = pool.checkedInDsh().length > 0
      return {
        saved,
        file: rolesFile(port),
        budget: roles.budget ?? port.config.budget,
        pins: roles.intents,
        pool: routes.map(({ id, efforts }) => ({ route: id, efforts, quarantined: pool.isQuarantined(id) })),
        rolesByIntent: Object.fromEntries(tables.intents.map(({ name, roles: names }) => [name, names])),
        panels: tables.panels,
        ...(isFixed ? { poolIsFixed: POOL_IS_FIXED } : { available: await availableRoutes(port) }),
        ...(routes.length === 0 && { advice: POOL_IS_EMPTY }),
        subagents: roster.of(agent),
      }
    },
  })
}

function refuse(reason: string): never {
  throw new Error(`Nothing was saved. ${reason}.`)
}

async function changed(port: Port, pool: Pool, change: Change): Promise<Roles> {
  const roles = await openRoles(port).catch((error: unknown) =>
    refuse(
      `${rolesFile(port)} cannot be read (${reasonOf(error)}), and saving would lose what it holds. Ask the user to mend or delete it`,
    ),
  )
  if (change.pool !== undefined) roles.pool = await checkedPool(port, pool, change.pool)
  if (change.pins !== undefined) roles.intents = checkedPins(change.pins, await pool.routes(roles))
  if (change.budget !== undefined) roles.budget = change.budget as Budget
  return roles
}

async function checkedPool(port: Port, pool: Pool, ids: string[]): Promise<string[]> {
  if (ids.length > 0 && pool.checkedInDsh().length > 0) refuse(POOL_IS_FIXED)
  const available = await availableRoutes(port)
  // A provider may serve a model that it does not list. The user can name such a one on the card.
  const unknown = ids.filter((id) => !available.includes(id) && !port.config.pool.includes(id))
  if (unknown.length > 0) refuse(`DSH does not list ${unknown.join(', ')}. It lists: ${available.join(', ')}`)
  return [...new Set(ids)]
}

function checkedPins(pins: Record<string, unknown>, routes: Route[]): Record<string, string> {
  const problems = Object.entries(pins).flatMap(([name, text]) => {
    if (intentOf(name) === undefined)
      return [`"${name}" is no role or intent; call this tool without arguments to list them`]
    if (typeof text !== 'string') return [`${name}: write the pin as text`]
    return parsePins(text).flatMap(({ route, effort }) => {
      const offered = routes.find(({ id }) => id === route)?.efforts
      if (offered === undefined)
        return [`${name}: ${route} is not in the pool (${routes.map(({ id }) => id).join(', ')})`]
      return effort && !offered.includes(effort)
        ? [`${name}: ${route} offers ${offered.join(', ')}, not ${effort}`]
        : []
    })
  })
  if (problems.length > 0) refuse(problems.join('. '))
  return pins as Record<string, string>
}

async function availableRoutes({ ctx: { llm } }: Port): Promise<string[]> {
  const models = await Promise.all(llm.listProviders().map(({ id }) => llm.listModels(id).catch(() => [])))
  return models.flat().map(({ provider, id }) => `${provider}/${id}`)
}
