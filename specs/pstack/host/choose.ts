import type { Brief, Intent } from './classify.ts'
import tables from './tables.json' with { type: 'json' }

export type Budget = keyof typeof tables.budgets

export interface Route {
  /** provider/model */
  id: string
  provider: string
  model: string
  /** The reasoning efforts that the model offers. */
  efforts: string[]
}

export interface Pin {
  route: string
  effort?: string
}

export interface Choice {
  route: Route
  effort: string | undefined
  pinned: boolean
}

export interface Situation {
  brief: Brief
  budget: Budget
  /** The usable routes, in the pool's order. */
  routes: Route[]
  pins: Pin[]
  /** How many members of the same panel already have each route. */
  seats: ReadonlyMap<string, number>
}

/** Picks among the usable pins if there are any, else by fit. Either way a panel's least used route goes first. */
export function choose({ brief, budget, routes, pins, seats }: Situation): Choice | undefined {
  const pinned = pins.flatMap((pin) => routes.filter(({ id }) => id === pin.route))
  const ranked = pinned.length > 0 ? pinned : routes.toSorted((a, b) => fit(b, brief.intent) - fit(a, brief.intent))
  const [route] = ranked.toSorted((a, b) => (seats.get(a.id) ?? 0) - (seats.get(b.id) ?? 0))
  if (route === undefined) return undefined
  const wanted = pins.find((pin) => pin.route === route.id)?.effort
  const effort = wanted && route.efforts.includes(wanted) ? wanted : effortFor(brief, budget, route.efforts)
  return { route, effort, pinned: pinned.length > 0 }
}

function fit({ model }: Route, intent: Intent): number {
  // Whole words only: "gemini" is no "mini".
  const words = model.toLowerCase().split(/[^a-z0-9]+/)
  const hasOneOf = (known: string[]): boolean => known.some((word) => words.includes(word))
  const size = (['fast', 'strong'] as const).find((name) => hasOneOf(tables.modelWords[name])) ?? 'balanced'
  const bonuses: Partial<Record<string, number>> = intent.traits
  const traits = Object.entries(tables.traitWords).filter(([, known]) => hasOneOf(known))
  return traits.reduce((sum, [trait]) => sum + (bonuses[trait] ?? 0), intent.fit[size])
}

/** The highest offered effort that the budget allows, else the lowest offered. Reasoning is never turned off. */
export function effortFor({ intent, difficulty }: Brief, budget: Budget, offered: string[]): string | undefined {
  const ceiling = tables.efforts.indexOf(tables.budgets[budget]) + intent.shift + difficulty
  const usable = tables.efforts.filter((effort) => offered.includes(effort))
  return usable.findLast((effort) => tables.efforts.indexOf(effort) <= ceiling) ?? usable[0]
}
