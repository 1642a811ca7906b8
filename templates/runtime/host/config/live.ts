import { setTimeout as sleep } from 'node:timers/promises'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { SettingsNamespace, SettingsProvider } from '@deepseek-ai/dsh-settings'
import type { LiveData } from '../../data.gen.ts'
import { type Field, sameValue, type Value } from '../../field.ts'
import { attach } from '../../seams/settings/host.ts'
import type { Port } from '../port.ts'
import { optional } from '../report.ts'
import { addSwitchCommands, type Save } from './commands.ts'

/** How long the plugin waits for a settings service that the profile lists, and that may have failed. */
const SERVICE_WAIT_MS = 10_000

/** What only some packages need: variables, secrets, and answers to their card. */
type Extras = Record<string, (port: Port, data: LiveData) => void | Promise<void>>

/** Joins the fields to DSH's settings service, if there is one, and adds their commands. */
export async function mount(port: Port, data: LiveData, extras: Extras = {}): Promise<void> {
  const extrasStarted = Promise.all(Object.values(extras).map((start) => start(port, data)))
  let save: Save = () => Promise.reject(new Error('this profile has no settings service'))
  const settled = Promise.withResolvers<void>()
  optional(port, 'saved settings are not in use', ['settings'], async (connected) => {
    try {
      const section = await attach(connected, data.namespace)
      save = async (field, value) => {
        await section.beforeWrite?.()
        await write(connected.ctx.settings, section.name as SettingsNamespace, field, value)
      }
    } catch (error) {
      save = () => Promise.reject(error)
      throw error
    } finally {
      settled.resolve()
    }
  })
  addSwitchCommands(port, (field, value) => save(field, value))
  // The other parts start next. Some read a setting only at their start, and one that is switched off should not start
  // at all.
  if (expectsService(port)) await Promise.race([settled.promise, sleep(SERVICE_WAIT_MS, undefined, { ref: false })])
  await extrasStarted
}

/** DSH starts its rows concurrently, so the service may be on its way. */
function expectsService({ ctx }: Port): boolean {
  const rows = [...(ctx.get('loader')?.entries() ?? [])]
  return ctx.get('settings') !== undefined || rows.some((row) => row.options.id === 'settings' && !row.disabled)
}

/** Clears a field that would get this value anyway, so that it follows a later change of the default. */
function write(service: SettingsProvider, section: SettingsNamespace, field: Field, value: Value): Promise<void> {
  const base = service.describe().find(({ ns }) => ns === section)?.base as Record<string, unknown> | undefined
  const path = [field.name]
  const inherited = sameValue(value, base?.[field.name] ?? field.default)
  return service.mutate(section, [inherited ? { op: 'unset', path } : { op: 'set', path, value }])
}
