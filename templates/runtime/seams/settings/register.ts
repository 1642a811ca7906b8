// @releases <0.1.7-alpha.1
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { configSchema } from '../../host/config/schema.ts'
import type { SettingsModel } from './host.ts'

/** The fields are a section of settings.yaml. */
export default {
  fits: (ctx) => typeof ctx.settings.register === 'function',
  async attach({ ctx, settings }, namespace) {
    const base = Object.fromEntries(settings.fields.map((field) => [field.name, settings.fromProfile(field)]))
    // This model stores plain values, even under a Schemastery that has volatile members.
    const schema = configSchema(settings.fields, false)
    const section = ctx.settings.register(namespace as SettingsNamespace, schema, { base })
    ctx.effect(() => section.watch(() => settings.changed()))
    settings.adopt(() => section.get())
    return { name: namespace }
  },
} satisfies SettingsModel
