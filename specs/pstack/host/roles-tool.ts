import { addTool, type Port } from 'dshgen/host'
import type { Budget, Route } from './choose.ts'
import { intentOf } from './classify.ts'
import type { Pool } from './pool.ts'
import { parsePins, readRoles, rolesFile, writeRoles } from './roles.ts'
import tables from './tables.json' with { type: 'json' }

/** The roles file lies in DSH's home, where the sandbox lets no file tool write. */
export function addRolesTool(port: Port, pool: Pool): void {
  addTool(port, {
    name: 'pstack_roles',
    description:
      "Shows pstack's model pool, roles, budget and pins. Given budget or pins, it checks and saves them: " +
      'do that only when the user asks, as in /setup-pstack.',
    parameters: {
      budget: { type: 'string', enum: Object.keys(tables.budgets) },
      pins: {
        type: 'object',
        additionalProperties: true,
        description:
          'Replaces all pins. Maps a role or intent to "provider/model" or "provider/model @ effort"; ' +
          'a panel role may list several, with commas. {} clears them.',
      },
    },
    async run({ budget, pins }) {
      const routes = await pool.routes()
      const roles = await readRoles(port)
      if (pins !== undefined) roles.intents = checkedPins(pins, routes)
      if (budget !== undefined) roles.budget = budget as Budget
      const saved = pins !== undefined || budget !== undefined
      if (saved) await writeRoles(port, roles)
      return {
        saved,
        file: rolesFile(port),
        budget: roles.budget ?? port.config.budget,
        pins: roles.intents,
        pool: routes.map(({ id, efforts }) => ({ route: id, efforts, quarantined: pool.isQuarantined(id) })),
        rolesByIntent: Object.fromEntries(tables.intents.map(({ name, roles: names }) => [name, names])),
        panels: tables.panels,
        ...(routes.length === 0 && { available: await availableRoutes(port), advice: emptyPoolAdvice(port) }),
      }
    },
  })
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
  if (problems.length > 0) throw new Error(`Nothing was saved. ${problems.join('. ')}.`)
  return pins as Record<string, string>
}

async function availableRoutes({ ctx: { llm } }: Port): Promise<string[]> {
  const models = await Promise.all(llm.listProviders().map(({ id }) => llm.listModels(id).catch(() => [])))
  return models.flat().map(({ provider, id }) => `${provider}/${id}`)
}

function emptyPoolAdvice(port: Port): string {
  return (
    "The pool is empty, so subagents keep their parent's model. The user can check models in the " +
    `Subagent model selection (under Plugins, or Settings before DSH 0.1.7), where DSH has it; ` +
    `or else list routes as "pool" in the config of the ${port.package} row ` +
    "in the profile's cordis.patch.yml."
  )
}
