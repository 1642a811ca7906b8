import { join } from 'node:path'
import type {} from '@deepseek-ai/dsh-shell-env'
import { variablesFor } from '../environment.ts'
import { exportsOf } from '../exports.ts'
import { fieldsOf } from '../json.ts'
import { rootOf } from '../message.ts'
import type { Port } from '../port.ts'
import { actsFor, projectOf } from '../project.ts'
import { report } from '../report.ts'

/** Linux refuses to start a program that has a variable of 128 KiB. */
const MOST_BYTES = 120_000

/** Every generated plugin in the process shares this, whichever release of gen built it: keep its shape. */
interface Loaders {
  /** The user's own BASH_ENV. */
  original: string | undefined
  files: string[]
}

const LOADERS = Symbol.for('dshgen.bash-env')

/**
 * Gives the plugin's variables to every `bash` call. DSH lets a plugin add only names that start with DSH_, so one of
 * those holds shell code that exports the rest, and bash-env.sh runs it.
 */
export function mount(port: Port): void {
  const variable = port.rootVariable.replace(/ROOT$/, 'SHELL_EXPORTS')
  port.ctx.effect(() => addLoader(join(port.paths.root, 'bash-env.sh')))
  port.ctx.shellEnv.register({
    name: `${port.package}/environment`,
    variables: { [variable]: { description: `Sets the variables of the ${port.name} plugin.` } },
    resolve({ agent, arguments: args }) {
      // A throw here would fail every bash call.
      try {
        if (!actsFor(port, agent)) return {}
        const { command, workdir } = fieldsOf(args)
        const code = exportsOf(
          variablesFor(port, {
            kind: 'shell',
            workspace: projectOf(port, agent),
            session: agent && rootOf(port, agent).id,
            agent,
            command: [workdir, command].filter((text) => typeof text === 'string').join('/ '),
          }),
        )
        if (Buffer.byteLength(code) > MOST_BYTES) throw new Error(`they are longer than ${MOST_BYTES} bytes`)
        return { [variable]: code }
      } catch (error) {
        report(port, "a bash call ran without the plugin's variables", error)
        return {}
      }
    },
  })
}

function addLoader(file: string): () => void {
  const shared = globalThis as { [LOADERS]?: Loaders }
  shared[LOADERS] ??= { original: process.env.BASH_ENV, files: [] }
  const { original, files } = shared[LOADERS]
  const update = (): void => {
    const newest = files.at(-1)
    // bash expands the value as if it stood in double quotes.
    setVariable('BASH_ENV', newest?.replaceAll(/[\\$`]/g, '\\$&') ?? original)
    setVariable('DSHGEN_USER_BASH_ENV', newest && original)
  }
  // A bash that takes itself for the first shell of an ssh connection reads ~/.bashrc in place of BASH_ENV.
  if (process.env.SSH_CLIENT && !Number(process.env.SHLVL)) process.env.SHLVL = '1'
  files.push(file)
  update()
  return () => {
    files.splice(files.indexOf(file), 1)
    update()
  }
}

function setVariable(name: string, value: string | undefined): void {
  if (value === undefined) delete process.env[name]
  else process.env[name] = value
}
