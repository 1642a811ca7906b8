// @releases >=0.1.7-alpha.1
import type { Fiber } from '@deepseek-ai/cordis'
import { optional, report } from '../../host/report.ts'
import { takeOverEarlierSettings } from './earlier.ts'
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

/** The fields are stored in the plugin's own row. */
export default {
  fits: (ctx) => 'configure' in ctx.settings,
  async attach(port, namespace) {
    const { ctx, settings } = port
    // The package has its own card, so DSH need not make one from the schema.
    ctx.effect(() => (ctx.settings as unknown as Forms).configure({ auto: false }, settings.owner.fiber))
    ctx.effect(() => settings.owner.on('loader/volatile-update', () => settings.changed()))
    const saveEarlier = await takeOverEarlierSettings(port, namespace)
    // The card shows only what the profile holds. The save waits for this plugin's start, so it is not awaited.
    const what = 'the card does not show the settings from an earlier DSH'
    optional(port, what, ['connection'], () => void saveEarlier().catch((error: unknown) => report(port, what, error)))
    return { name: port.package, beforeWrite: saveEarlier }
  },
} satisfies SettingsModel
