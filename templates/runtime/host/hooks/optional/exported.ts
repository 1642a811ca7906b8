import { randomUUID } from 'node:crypto'
import { rmSync, statSync } from 'node:fs'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Variables } from '../../environment.ts'
import { addVariables, variablesFor } from '../../environment.ts'
import { rootOf } from '../../message.ts'
import type { Port } from '../../port.ts'
import { runProcess } from '../../process.ts'
import { findProgram } from '../../program.ts'
import { report } from '../../report.ts'
import type { Bridge } from '../bridge.ts'
import { causeIn } from '../reply.ts'
import type { Run } from '../types.ts'

/** Prints the exported variables before and after the file is read, with an empty entry between the two lists. */
const READ_EXPORTS = `list() { local __name; for __name in $(compgen -e); do printf '%s=%s\\0' "$__name" "\${!__name}"; done; }
list; printf '\\0'; . "$0" >&2; list; printf '\\0'`
const READ_MS = 10_000
/** The shell keeps these itself. */
const SHELL_STATE = ['_', 'OLDPWD', 'PWD', 'SHLVL']

/**
 * Keeps the variables that the hooks of a session's start export: those in CLAUDE_ENV_FILE for the model's shell, and
 * those in a hook's answer for later hooks.
 */
export function exported(bridge: Bridge): void {
  const { port } = bridge
  const forShell = new WeakMap<Agent, Variables>()
  const forHooks = new WeakMap<Agent, Variables>()
  /** One file is read at a time, so that each adds to the PATH that the last one left. */
  let reading = Promise.resolve()

  addVariables(port, ({ kind, agent }) =>
    agent && (kind === 'shell' || kind === 'script') ? forShell.get(rootOf(port, agent)) : undefined,
  )

  bridge.intercept(async (run, next) => {
    const root = rootOf(port, run.occasion.agent)
    // The file is run as code, so it has a name that nobody can guess and lasts only as long as its hook.
    const file = run.hook.event === 'SessionStart' ? bridge.transcripts.fileOf(root, `${randomUUID()}.sh`) : undefined
    try {
      const verdict = await next({
        ...run,
        env: { ...run.env, ...forHooks.get(root), ...(file && { CLAUDE_ENV_FILE: file }) },
      })
      const given = Object.entries(verdict.variables ?? {}).map(([name, value]) => [name, String(value)] as const)
      forHooks.set(root, { ...forHooks.get(root), ...Object.fromEntries(given.filter(isVariable)) })
      return verdict
    } finally {
      if (file && statSync(file, { throwIfNoEntry: false })) {
        reading = reading
          .then(async () => void forShell.set(root, { ...forShell.get(root), ...(await readExports(port, run, file)) }))
          .catch((error: unknown) => report(port, `variables of ${run.hook.label} were not set`, error))
          .finally(() => rmSync(file, { force: true }))
        await reading
      }
    }
  })
}

/** One that no process can be given would keep every later hook from starting. */
function isVariable([name, value]: readonly [string, string]): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && !value.includes('\0')
}

/** The file is shell code. It gets the variables of a script, and not a hook's, which may hold secrets. */
async function readExports(port: Port, { occasion, scene }: Run, file: string): Promise<Variables> {
  const { stdout, stderr, truncated } = await runProcess(port, {
    argv: [findProgram('bash') ?? 'bash', '-c', READ_EXPORTS, file],
    cwd: scene.cwd,
    env: variablesFor(port, {
      kind: 'script',
      workspace: scene.workspace,
      session: scene.session,
      agent: occasion.agent,
    }),
    timeoutMs: READ_MS,
    maxBytes: 4 << 20,
  })
  const [before = [], after, end] = stdout.split('\0\0').map((list) => list.split('\0'))
  if (!after || !end || truncated) throw new Error(causeIn(stderr) ?? 'CLAUDE_ENV_FILE could not be read to its end')
  const changed = after.filter((entry) => !before.includes(entry))
  const pairs = changed.map(
    (entry) => [entry.slice(0, entry.indexOf('=')), entry.slice(entry.indexOf('=') + 1)] as const,
  )
  return Object.fromEntries(pairs.filter(([name]) => !SHELL_STATE.includes(name)))
}
