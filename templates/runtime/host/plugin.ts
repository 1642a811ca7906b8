import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type Schema from '@deepseek-ai/schemastery'
import type { HostPartData } from '../data.gen.ts'
import { configSchema } from './config/schema.ts'
import { Settings } from './config/settings.ts'
import { pathsOf, readPortData } from './data.ts'
import { Ledger } from './ledger.ts'
import type { Mount } from './part.ts'
import { follow, unbundled } from './part.ts'
import type { Port } from './port.ts'
import { report } from './report.ts'

/** The exports that DSH reads. */
export interface Plugin {
  name: string
  inject: string[]
  Config: Schema
  apply(ctx: Context, config: Record<string, unknown>): Promise<void>
}

/** Guards come as soon as the plugin's paths are settled, and saved settings before the parts that they switch. */
const STAGES = ['files', 'safety', 'settings', 'packages', 'rest'] as const

function stageOf(part: HostPartData): (typeof STAGES)[number] {
  if (part.safety) return 'safety'
  return part.loadsSettings ? 'settings' : (part.stage ?? 'rest')
}

/** Joins the package's port.json to the runtime modules that were bundled for it. */
export function createPlugin(moduleUrl: string, mounts: Record<string, Mount>): Plugin {
  const root = dirname(fileURLToPath(moduleUrl))
  const { parts, config: fields, name, package: packageName, version, dsh, rootVariable } = readPortData(root)

  async function apply(ctx: Context, given: Record<string, unknown>): Promise<void> {
    const settings = new Settings(ctx, fields, given)
    const port: Port = {
      ctx,
      name,
      package: packageName,
      version,
      dsh,
      rootVariable,
      paths: pathsOf(root, name),
      config: settings.values as Port['config'],
      settings,
      ledger: new Ledger(packageName, (text) => settings.redact(text)),
    }
    const mount = (part: HostPartData): Promise<void> => follow(port, part, mounts[part.name] ?? unbundled)
    for (const stage of STAGES) await Promise.all(parts.filter((part) => stageOf(part) === stage).map(mount))
    reportUnknownKeys(port, given)
  }

  const inject = [...new Set(parts.flatMap((part) => part.inject))]
  const hasCard = parts.some((part) => stageOf(part) === 'settings')
  return { name: packageName, inject, Config: configSchema(fields, hasCard), apply }
}

/** DSH silently accepts a misspelt key. */
function reportUnknownKeys(port: Port, given: Record<string, unknown>): void {
  const names = port.settings.fields.map((field) => field.name)
  for (const key of Object.keys(given).filter((key) => !names.includes(key))) {
    const reason = port.settings.secretFields.some((field) => field.name === key)
      ? `it is a secret: take it out of the patch, and save it on the plugin's card or set the variable that its README names`
      : `the plugin's settings are: ${names.join(', ') || 'none'}`
    report(port, `the setting ${key} is ignored`, reason)
  }
}
