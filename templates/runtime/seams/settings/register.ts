// @releases <0.1.7-alpha.1
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { configSchema } from '../../host/config/schema.ts'
import type { SettingsModel } from './host.ts'

/** Live fields are a section of settings.yaml. */
export default {
  fits: (ctx) => typeof ctx.settings.register === 'function',
  attach({ ctx, settings }, namespace) {
    const live = settings.fields.filter((field) => field.live)
    const base = Object.fromEntries(live.map((field) => [field.name, settings.fromProfile(field)]))
    // This model stores plain values, even under a Schemastery that has volatile members.
    const schema = configSchema(live.map((field) => ({ ...field, live: false })))
    const section = ctx.settings.register(namespace as SettingsNamespace, schema, { base })
    ctx.effect(() => section.watch(() => settings.changed()))
    settings.adopt(() => section.get())
    return namespace
  },
} satisfies SettingsModel
