import { addCommand, type Port, pythonOf, reasonOf, setUpPython } from 'dshgen/host'
import { Kernel } from './kernel.ts'

const COMMAND = 'alphasolve-setup'

/** Installing is the user's decision, so it is a command and not a tool. */
export function addSetupCommand(port: Port): void {
  addCommand(port, {
    name: COMMAND,
    description: "Install SymPy in a Python environment of AlphaSolve's own",
    hint: '[force]',
    run: async (input, _agent, signal) => {
      try {
        const { installed, venvPath } = await setUpPython(port, { force: input === 'force', signal })
        return { kind: 'success', text: `${venvPath} has ${installed.join(' and ')}.` }
      } catch (error) {
        return { kind: 'error', text: reasonOf(error) }
      }
    },
  })
}

/** The interpreter that last passed the check. Importing SymPy takes seconds, so it is not checked at each activation. */
let working: string | undefined

/** Starts Python as a helper would, so that the user hears of a fault before a run, and not an hour into it. */
export async function pythonWarning(port: Port, signal: AbortSignal): Promise<string | undefined> {
  const kernel = new Kernel(port)
  try {
    const python = pythonOf(port)
    if (python !== working) await kernel.execute('', signal)
    working = python
    return undefined
  } catch (error) {
    return (
      `The compute helpers cannot run SymPy. Tell the user to run /${COMMAND}, ` +
      `or to set pythonPath in the config of ${port.package}. ${reasonOf(error)}`
    )
  } finally {
    await kernel.stop()
  }
}
