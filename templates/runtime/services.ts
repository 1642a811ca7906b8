import type { Context } from '@deepseek-ai/cordis'

/** Runs `mount` whenever the services exist, and hands a throw, which Cordis would swallow, to `failed`. */
export function whenProvided(
  ctx: Context,
  services: string[],
  mount: (ctx: Context) => void | Promise<void>,
  failed: (error: unknown) => void,
): void {
  // An inject that waits for ever would count as an inactive part, so it starts only once it can run.
  let started = false
  const start = (): void => {
    if (started || services.some((service) => ctx.get(service) === undefined)) return
    started = true
    ctx.inject(services, async (scope) => {
      try {
        await mount(scope)
      } catch (error) {
        failed(error)
      }
    })
  }
  ctx.on('internal/service', start, { global: true })
  start()
}
