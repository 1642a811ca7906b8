// Up to 0.1.5, DSH kept saved settings in one settings.yaml for all profiles. Later releases move that file into the
// first profile that starts, and only for the plugins that load there under their section's name. A package that is
// rebuilt after the upgrade is not among them. So each profile takes over its own plugin's section, once.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { sameValue, type Value, type Values } from '../../field.ts'
import { writeAtomic } from '../../host/atomic.ts'
import { fieldSchema } from '../../host/config/schema.ts'
import { reasonOf } from '../../host/ledger.ts'
import { codeOf } from '../../host/paths.ts'
import type { Port } from '../../host/port.ts'
import { report } from '../../host/report.ts'

/** In this order, because DSH may rename the first to the second at any moment. */
const FILES = ['settings.yaml', 'settings.yaml.imported']

/** Records what a profile has imported. Once it exists, the old file is not read again. */
interface Receipt {
  format: 1
  /** The values that are in force, but not yet saved in the profile. */
  unsaved: Values
}

/**
 * Applies the settings that the user saved under an earlier DSH, and returns the function that saves them in the
 * profile. That waits until something needs it, because a headless run may exit in the middle of the write.
 */
export async function takeOverEarlierSettings(port: Port, namespace: string): Promise<() => Promise<void>> {
  const profile = port.ctx.get('profileContext') as { name: string } | undefined
  const file = join(port.paths.data, 'earlier-settings', `${encodeURIComponent(profile?.name ?? 'default')}.json`)
  const keep = (unsaved: Values) => writeAtomic(file, `${JSON.stringify({ format: 1, unsaved } satisfies Receipt)}\n`)
  let unsaved: Values = {}
  try {
    if (existsSync(file)) {
      const receipt = JSON.parse(await readFile(file, 'utf8')) as Receipt
      unsaved = Object.fromEntries(Object.entries(receipt.unsaved).filter(([name]) => !isStated(port, name)))
    } else {
      const section = await readSection(port.paths.home, namespace)
      if (section !== undefined) {
        unsaved = valuesToTake(port, section)
        await keep(unsaved)
      }
    }
  } catch (error) {
    const place = `under ${namespace} in ${FILES.join(' or ')}, in ${port.paths.home}`
    report(
      port,
      'settings from an earlier DSH were not taken over',
      `${reasonOf(error)}; set them again: they are ${place}`,
    )
  }
  port.settings.adopt(() => unsaved)

  return async () => {
    if (Object.keys(unsaved).length === 0) return
    // DSH saves only for a plugin that has started.
    await port.ctx.get('loader')?.await()
    await port.ctx.settings.update(port.package as SettingsNamespace, unsaved)
    unsaved = {}
    await keep(unsaved)
  }
}

function isStated(port: Port, name: string): boolean {
  return name in (port.settings.owner.fiber.entry?.options.config ?? {})
}

async function readSection(home: string, namespace: string): Promise<object | undefined> {
  for (const name of FILES) {
    const text = await readFile(join(home, name), 'utf8').catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error
    })
    if (!text?.includes(namespace)) continue
    // The parser that DSH reads this file with, so that the package need not carry one.
    const yaml = createRequire(import.meta.resolve('@deepseek-ai/dsh-settings'))('yaml') as {
      parse(text: string): Record<string, object | null> | null
    }
    return yaml.parse(text)?.[namespace] ?? undefined
  }
  return undefined
}

/** A value that the profile states may be the newer of the two, so it stays. */
function valuesToTake(port: Port, section: object): Values {
  const values: Record<string, Value> = {}
  for (const [name, value] of Object.entries(section)) {
    const field = port.settings.fields.find((candidate) => candidate.name === name)
    if (field === undefined || value === null) continue
    try {
      if (!isStated(port, name)) values[name] = fieldSchema(field)(value) as Value
      else if (!sameValue(value, port.settings.fromProfile(field)))
        throw new Error('this profile gives it another value')
    } catch (error) {
      const what = `${name}: ${JSON.stringify(value)}, saved under an earlier DSH, is not in force`
      report(port, what, `${reasonOf(error)}; set it again on the plugin's card if you still want it`)
    }
  }
  return values
}
