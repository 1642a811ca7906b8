// The observer's client half. In the page too, a nested plugin that fails or waits says nothing.
import type { Context } from '@deepseek-ai/cordis'
import { reportFibers, settle } from './fibers.ts'

export function apply(ctx: Context): void {
  const fibers = async (): Promise<unknown> => {
    await settle(ctx)
    return reportFibers(ctx)
  }
  Object.assign(globalThis, { genObserver: { ctx, fibers } })
}
