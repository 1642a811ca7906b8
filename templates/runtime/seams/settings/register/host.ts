import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { configSchema } from '../../../host/config/schema.ts'
import type { Port } from '../../../host/port.ts'
import { wrongLine } from '../../../line.ts'

/** Up to DSH 0.1.5, live fields are a section of settings.yaml. Returns the name by which writes address it. */
export function attach(port: Port, namespace: string): string {
  const { ctx, settings } = port
  if (typeof ctx.settings.register !== 'function') throw wrongLine(port, 'its settings service')
  const live = settings.fields.filter((field) => field.live)
  const base = Object.fromEntries(live.map((field) => [field.name, settings.fromProfile(field)]))
  const section = ctx.settings.register(namespace as SettingsNamespace, configSchema(live), { base })
  ctx.effect(() => section.watch(() => settings.changed()))
  settings.adopt(() => section.get())
  return namespace
}
