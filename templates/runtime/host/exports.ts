import type { Variables } from './environment.ts'
import { findProgram } from './program.ts'
import { shellWord } from './quote.ts'
import { usedTemporaryFolder } from './temporary.ts'

const NAME = /^[A-Za-z_]\w*$/

/**
 * Shell code that sets the variables. It runs inside the sandbox: given to the process that starts the sandbox, a
 * PATH or an LD_PRELOAD could choose code to run outside it.
 */
export function exportsOf(variables: Variables): string {
  const lines = Object.entries(variables)
    .filter(([name]) => NAME.test(name))
    .map(([name, value]) => `export ${name}=${wordFor(name, value)}`)
  const folder = usedTemporaryFolder()
  // Under bubblewrap each command has an empty /tmp of its own.
  if (folder !== undefined) lines.unshift(`[ -d ${shellWord(folder)} ] || mkdir -p ${shellWord(folder)} 2>/dev/null`)
  return lines.join('\n')
}

/** How to start a program that is to be confined, so that the variables are set inside its sandbox. */
export function withVariables(argv: string[], variables: Variables): { argv: string[]; env: Variables } {
  const bash = process.platform === 'win32' ? undefined : findProgram('bash')
  if (bash === undefined) return { argv, env: variables }
  // Unlike a command line, a variable is hidden from other users. Without --norc, bash would skip BASH_ENV under ssh.
  const code = 'eval "$DSHGEN_EXPORTS"; unset DSHGEN_EXPORTS; exec "$@"'
  return { argv: [bash, '--norc', '-c', code, 'bash', ...argv], env: { DSHGEN_EXPORTS: exportsOf(variables) } }
}

/** A search path that extends DSH's extends the shell's own, to which other plugins may have added. */
function wordFor(name: string, value: string): string {
  const inherited = name.endsWith('PATH') ? process.env[name] : undefined
  const at = inherited ? `:${value}:`.indexOf(`:${inherited}:`) : -1
  if (!inherited || at < 0) return shellWord(value)
  return `${shellWord(value.slice(0, at))}"$${name}"${shellWord(value.slice(at + inherited.length))}`
}
