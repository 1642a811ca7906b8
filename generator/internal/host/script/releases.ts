// The observer's calls that differ between DSH releases. Each looks at the services, never at a version.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { inactiveRows, settle } from './fibers.ts'

/** The parts that we use of services that the oldest release lacks, or declares otherwise. */
interface Services {
  appReady: { onReady(listener: () => void): unknown }
  webServer: { port: number }
  connection: { authenticatedUrl?(base: string): string }
  sessionController: { resolveAgent(session: string): Promise<{ error?: { message: string } }> }
  clientModules: { graph(): { entries: { id: string; url: string }[] } }
  subagents: { waitForChildren?(parent: Agent): Promise<boolean> }
}

function find<Name extends keyof Services>(ctx: Context, name: Name): Services[Name] | undefined {
  const found: unknown = ctx.get(name)
  return found as Services[Name] | undefined
}

/** How long a DSH that gives no ready signal gets to exit over an inactive row. */
const exitGraceMs = 10_000

/** Resolves once DSH has finished booting and has not exited, with the values for host.webApp. */
export async function booted(ctx: Context): Promise<{ login?: string; controllers?: boolean }> {
  const ready = find(ctx, 'appReady')
  if (ready === undefined) {
    await ctx
      .get('loader')
      ?.await()
      .catch(() => undefined)
    if (inactiveRows(ctx).length > 0) await sleep(exitGraceMs, undefined, { ref: false })
  } else {
    await new Promise<void>((resolve) => ready.onReady(resolve))
  }
  await settle(ctx)
  const port = find(ctx, 'webServer')?.port
  if (port === undefined) return {}
  const base = `http://127.0.0.1:${String(port)}`
  return {
    login: find(ctx, 'connection')?.authenticatedUrl?.(base) ?? base,
    controllers: find(ctx, 'sessionController') !== undefined,
  }
}

export async function reopen(ctx: Context, session: string): Promise<void> {
  const found = await find(ctx, 'sessionController')?.resolveAgent(session)
  if (found?.error !== undefined) throw new Error(found.error.message)
}

/** The address at which the page is told to fetch a package's client half. Later releases serve no other. */
export function clientURL(ctx: Context, name: string): string | undefined {
  return find(ctx, 'clientModules')
    ?.graph()
    .entries.find(({ id }) => id === name)?.url
}

export async function waitForChildren(ctx: Context, parent: Agent): Promise<void> {
  for (;;) {
    await parent.whenIdle()
    const seq = parent.session.seq
    const hadChildren = await find(ctx, 'subagents')?.waitForChildren?.(parent)
    if (hadChildren !== true && parent.status === 'idle' && parent.session.seq === seq) return
  }
}
