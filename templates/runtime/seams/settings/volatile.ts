// @releases >=0.1.7-alpha.1
import type { Fiber } from '@deepseek-ai/cordis'
import type { SettingsModel } from './host.ts'

// The declarations that we check against predate this model.
interface Forms {
  configure(presentation: { auto: boolean }, owner: Fiber): () => void
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'loader/volatile-update'(): void
  }
}

/** Live fields are stored in the plugin's own row. */
export default {
  fits: (ctx) => 'configure' in ctx.settings,
  attach(port) {
    const { ctx, settings } = port
    // The package has its own card, so DSH need not make one from the schema.
    ctx.effect(() => (ctx.settings as unknown as Forms).configure({ auto: false }, settings.owner.fiber))
    ctx.effect(() => settings.owner.on('loader/volatile-update', () => settings.changed()))
    return port.package
  },
} satisfies SettingsModel
