import type { Context } from '@deepseek-ai/cordis'
import { addTool, onConfigChange, type Port, serve } from 'dshgen/host'
import type { Api } from '../api.ts'

export function apply(_ctx: Context, port: Port): void {
  let noticed = port.config.retries
  onConfigChange(port, () => {
    noticed = port.config.retries
  })
  addTool(port, {
    name: 'panel_config',
    description: 'Gives the settings.',
    parameters: {},
    run: () => ({ ...port.config, noticed }),
  })
  serve<Api>(port, {
    double: async ({ number }) => number * 2,
    refuse() {
      throw new Error('not today')
    },
  })
}
