import type {} from '@deepseek-ai/dsh-shell-env'
import { workspaceOf } from '../../seams/working-directory.ts'
import type { Port } from '../port.ts'

/** Files that the model reads from disk cannot hold these paths, so they name the variables. */
export function mount(port: Port): void {
  const workspace = port.rootVariable.replace(/ROOT$/, 'WORKSPACE')
  const data = port.rootVariable.replace(/ROOT$/, 'DATA')
  port.ctx.shellEnv.register({
    name: port.package,
    variables: {
      [port.rootVariable]: { description: `The folder of the ${port.name} plugin's files.` },
      [workspace]: { description: 'The folder that the session was opened in.' },
      [data]: { description: `The folder of the ${port.name} plugin's data.` },
    },
    resolve: ({ agent }) => ({
      [port.rootVariable]: port.paths.payload,
      [workspace]: workspaceOf(agent),
      [data]: port.paths.data,
    }),
  })
}
