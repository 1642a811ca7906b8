import type { CommandResult } from '@deepseek-ai/dsh-commands'
import type { SettingsNamespace, SettingsProvider } from '@deepseek-ai/dsh-settings'
import type { LiveData } from '../../data.gen.ts'
import { type Field, sameValue, type Value } from '../../field.ts'
import { attach } from '../../seams/settings/host.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { addCommand } from '../register.ts'
import { optional } from '../report.ts'

type Save = (field: Field, value: Value) => Promise<void>

/** Joins the live fields to DSH's settings service, if there is one, and adds their commands. */
export async function mount(port: Port, { namespace }: LiveData): Promise<void> {
  let save: Save = () => Promise.reject(new Error('this profile has no settings service'))
  const settled = Promise.withResolvers<void>()
  optional(port, 'saved settings are not in use', ['settings'], (connected) => {
    try {
      const section = attach(connected, namespace) as SettingsNamespace
      save = (field, value) => write(connected.ctx.settings, section, field, value)
    } catch (error) {
      save = () => Promise.reject(error)
      throw error
    } finally {
      settled.resolve()
    }
  })
  optional(port, 'the commands that change settings were not added', ['commands'], (scoped) => {
    for (const field of port.settings.fields) addSwitch(scoped, field, (...args) => save(...args))
  })
  // The other parts start next, and one that the user has switched off should not start at all.
  if (port.ctx.get('settings') !== undefined) await settled.promise
}

/** Clears a field that would get this value anyway, so that it follows a later change of the default. */
function write(service: SettingsProvider, section: SettingsNamespace, field: Field, value: Value): Promise<void> {
  const base = service.describe().find(({ ns }) => ns === section)?.base as Record<string, unknown> | undefined
  const path = [field.name]
  const inherited = sameValue(value, base?.[field.name] ?? field.default)
  return service.mutate(section, [inherited ? { op: 'unset', path } : { op: 'set', path, value }])
}

function addSwitch(port: Port, field: Field, save: Save): void {
  if (field.command === undefined) return
  addCommand(port, {
    name: field.command,
    description: `Turn on or off: ${labelOf(field)}`,
    hint: 'on | off | status',
    run: (input) => runSwitch(port, field, input.toLowerCase(), save),
  })
}

async function runSwitch(port: Port, field: Field, word: string, save: Save): Promise<CommandResult> {
  if (word === 'on' || word === 'off') {
    try {
      await save(field, word === 'on')
    } catch (error) {
      return { kind: 'error', text: `${labelOf(field)}: not changed, because ${reasonOf(error)}` }
    }
  } else if (word !== 'status') {
    return { kind: 'error', text: `Usage: /${field.command} on | off | status` }
  }
  return { kind: 'success', text: `${labelOf(field)}: ${port.settings.values[field.name] ? 'on' : 'off'}` }
}

function labelOf(field: Field): string {
  return field.label?.en ?? field.name
}
