import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Variables } from '../environment.ts'

const MODULE_RUN = /python3?["']?\s+-m\s+([\w.]*\w)/g

/**
 * What lets a command's `python -m name` work from `cwd`, where the name is a module of the plugin.
 * `modules` maps such names to their folders in the payload. It gives nothing if `cwd` has that module itself.
 */
export function moduleVariables(
  command: string,
  cwd: string,
  payload: string,
  modules: Record<string, string>,
): Variables | undefined {
  const has = (module: string, ...endings: string[]): boolean =>
    endings.some((ending) => existsSync(join(cwd, module.replaceAll('.', '/') + ending)))
  for (const [, name = ''] of command.matchAll(MODULE_RUN)) {
    if (!Object.hasOwn(modules, name) || has(name, '.py', '/__main__.py')) continue
    const [top = ''] = name.split('.')
    return {
      PYTHONPATH: [join(payload, modules[name] ?? ''), process.env.PYTHONPATH].filter(Boolean).join(delimiter),
      // Python looks in the current folder first, where a package of the same name would hide the plugin's.
      ...(has(top, '.py', '/__init__.py') && { PYTHONSAFEPATH: '1' }),
    }
  }
  return undefined
}
