// Both halves of the observer use this, so it needs nothing from Node.
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import { messageOf } from './answer.ts'

/** Cordis's FiberState is a const enum, so its names do not exist at run time. */
const states = ['pending', 'loading', 'active', 'failed', 'disposed', 'unloading']
const loadingLimitMs = 30_000

export interface FiberReport {
  id: string | undefined
  row: string | undefined
  name: string
  state: string | undefined
  needs: string[]
  missing: string[]
  effects: string[]
  error: string | undefined
}

function allFibers(ctx: Context): Fiber[] {
  return [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers])
}

/** DSH waits for its rows, but not for the plugins and inject callbacks that they start. */
export async function settle(ctx: Context): Promise<void> {
  const deadline = Date.now() + loadingLimitMs
  while (Date.now() < deadline && allFibers(ctx).some((fiber) => states[fiber.state] === 'loading')) {
    await new Promise((resolve) => setTimeout(resolve, 20))
  }
}

export function reportFibers(ctx: Context): Promise<FiberReport[]> {
  return Promise.all(
    allFibers(ctx).map(async (fiber) => ({
      id: fiber.entry?.options.id,
      row: fiber.entry?.options.name,
      name: fiber.name,
      state: states[fiber.state],
      needs: Object.keys(fiber.inject),
      effects: fiber.getEffects().map(({ label }) => label),
      missing: Object.keys(fiber.inject).filter((service) => fiber.ctx.get(service) === undefined),
      error: states[fiber.state] === 'failed' ? await fiber.await().then(() => undefined, messageOf) : undefined,
    })),
  )
}

/** The ids of the rows that are enabled and yet not running. */
export function inactiveRows(ctx: Context): string[] {
  return [...(ctx.get('loader')?.entries() ?? [])]
    .filter((row) => !row.disabled && (row.fiber === undefined || states[row.fiber.state] !== 'active'))
    .map((row) => row.options.id)
}
