import type { Fiber } from '@deepseek-ai/cordis'
import type { Port } from '../../../host/port.ts'
import { wrongLine } from '../../../line.ts'

// The declarations that we check against predate this model.
interface Forms {
  configure?(presentation: { auto: boolean }, owner: Fiber): () => void
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'loader/volatile-update'(): void
  }
}

/** From DSH 0.1.7, live fields are stored in the plugin's own row. Returns the name by which writes address it. */
export function attach(port: Port, _namespace: string): string {
  const { ctx, settings } = port
  const configure = (ctx.settings as Forms).configure?.bind(ctx.settings)
  if (configure === undefined) throw wrongLine(port, 'its settings service')
  // The package has its own card, so DSH need not make one from the schema.
  ctx.effect(() => configure({ auto: false }, settings.owner.fiber))
  ctx.effect(() => settings.owner.on('loader/volatile-update', () => settings.changed()))
  return port.package
}
