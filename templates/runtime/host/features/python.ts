import type {} from '@deepseek-ai/dsh-shell-env'
import type { PythonData } from '../../data.gen.ts'
import type { Port } from '../port.ts'
import { findProgram } from '../program.ts'
import { needsOf, pythonOf, readyEnvironment } from '../python/environment.ts'
import { probe } from '../python/probe.ts'
import { addStatus } from '../report.ts'

/** Tells the wrapper, through a variable in every shell call, which interpreter to run. */
export function mount(port: Port, { variable }: PythonData): void {
  port.ctx.shellEnv.register({
    name: `${port.package}/python`,
    variables: { [variable]: { description: `The Python interpreter for the ${port.name} plugin's scripts.` } },
    resolve: () => ({ [variable]: pythonOf(port) }),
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
