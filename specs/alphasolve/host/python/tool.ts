import { addTool, type Port } from 'dshgen/host'
import { Kernel } from './kernel.ts'

/** Gives one helper a Python session that ends with it. The plugin's own port has the services that start it. */
export function addPythonTool(helper: Port, plugin: Port): void {
  const kernel = new Kernel(plugin)
  helper.ctx.effect(() => () => kernel.stop())
  addTool(helper, {
    name: 'alphasolve_python',
    description:
      'Run Python with SymPy, which is imported as sympy and sp. You get what it prints and the value of its last ' +
      'expression. Variables last between your calls, and survive exceptions but not a timeout or a crash. ' +
      'Files, the network and other programs are closed to it: put the data in the code.',
    parameters: { code: { type: 'string', required: true } },
    run: ({ code }, { signal }) => {
      const limit = plugin.config.pythonMaxCodeChars
      if (code.length > limit) throw new Error(`The code is longer than ${limit} characters. Send it in parts.`)
      return kernel.execute(code, signal)
    },
  })
}
