import { delimiter, dirname } from 'node:path'
import type {} from '@deepseek-ai/dsh-shell-env'
import type { PythonData } from '../../data.gen.ts'
import { addVariables } from '../environment.ts'
import type { Port } from '../port.ts'
import { findProgram } from '../program.ts'
import { interpreterIn, needsOf, pythonOf, readyEnvironment } from '../python/environment.ts'
import { probe } from '../python/probe.ts'
import { addStatus } from '../report.ts'

/**
 * Tells the wrapper, through a variable in every shell call, which interpreter to run. Once the environment is
 * built, it also comes first on the PATH of the plugin's own processes.
 */
export function mount(port: Port, { variable }: PythonData): void {
  port.ctx.shellEnv.register({
    name: `${port.package}/python`,
    variables: { [variable]: { description: `The Python interpreter for the ${port.name} plugin's scripts.` } },
    resolve: () => ({ [variable]: pythonOf(port) }),
  })
  addVariables(port, (_occasion, isOwn) => {
    const environment = isOwn ? readyEnvironment(port) : undefined
    return environment ? { PATH: [dirname(interpreterIn(environment)), process.env.PATH].join(delimiter) } : undefined
  })
  addStatus(port, 'python', async () => {
    const [venvPath, executable] = [readyEnvironment(port), pythonOf(port)]
    const found = await probe(port, executable)
    const runningMode = venvPath ? 'venv' : 'system'
    return {
      mode: found ? runningMode : 'unavailable',
      executable,
      venvPath: venvPath ?? null,
      pythonVersion: found?.version ?? null,
      ready: Boolean(found?.recentEnough && found.missing.length === 0),
      missing: found?.missing ?? needsOf(port).requirements,
      uv: findProgram('uv') !== undefined,
    }
  })
}
