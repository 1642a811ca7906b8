import type { PythonSetupData } from '../../data.gen.ts'
import type { Port } from '../port.ts'
import { setUpPython } from '../python/setup.ts'
import { addTool } from '../tool.ts'

/** The tool runs outside the sandbox, so the model chooses nothing of what it runs. */
export function mount(port: Port, { tool }: PythonSetupData): void {
  addTool(port, {
    name: tool,
    description:
      `Installs the Python packages that the ${port.name} plugin's scripts need, in an environment of its own. ` +
      'Call it when one of those scripts fails to import a package. It does nothing if the environment is ready.',
    parameters: { force: { type: 'boolean', description: 'Build the environment again even if it is ready.' } },
    run: async ({ force = false }, { signal }) => ({ ok: true, ...(await setUpPython(port, { force, signal })) }),
  })
}
