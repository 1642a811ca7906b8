import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type Schema from '@deepseek-ai/schemastery'
import { configSchema } from './config/schema.ts'
import { Settings } from './config/settings.ts'
import type { PartData } from './data.ts'
import { pathsOf, readPortData } from './data.ts'
import { Ledger } from './ledger.ts'
import type { Mount } from './part.ts'
import { follow } from './part.ts'
import type { Port } from './port.ts'

/** The exports that DSH reads. */
export interface Plugin {
  name: string
  inject: string[]
  Config: Schema
  apply(ctx: Context, config: Record<string, unknown>): Promise<void>
}

/** Joins the package's port.json to the runtime modules that were bundled for it. */
export function createPlugin(moduleUrl: string, mounts: Record<string, Mount>): Plugin {
  const root = dirname(fileURLToPath(moduleUrl))
  const { parts, config: fields, name, package: packageName, version, dsh, rootVariable } = readPortData(root)

  async function apply(ctx: Context, given: Record<string, unknown>): Promise<void> {
    const settings = new Settings(fields, given)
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
      ledger: new Ledger(packageName),
    }
    const mount = (part: PartData): Promise<void> => follow(port, part, mounts[part.name] ?? unbundled)
    await Promise.all(parts.filter((part) => part.safety).map(mount))
    await Promise.all(parts.filter((part) => !part.safety).map(mount))
  }

  const inject = [...new Set(parts.flatMap((part) => part.inject))]
  return { name: packageName, inject, Config: configSchema(fields), apply }
}

function unbundled(): never {
  throw new Error('port.json and index.js are from different builds; install the package again')
}
