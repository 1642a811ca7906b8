import type {} from '@deepseek-ai/dsh-shell-env'
import type { Port } from '../port.ts'

/** Files that the model reads from disk cannot hold the install path, so they name this variable. */
export function mount(port: Port): void {
  port.ctx.shellEnv.register({
    name: port.package,
    variables: { [port.rootVariable]: { description: `The folder of the ${port.name} plugin's files.` } },
    resolve: () => ({ [port.rootVariable]: port.paths.payload }),
  })
}
