import { addVariables } from '../environment.ts'
import type { Port } from '../port.ts'
import { addStatus } from '../report.ts'

/** Hands the settings to hooks and servers. What the model runs gets none, as it could print them. */
export function variables(port: Port): void {
  const { settings } = port
  addVariables(port, ({ kind }) => (kind === 'hook' || kind === 'server' ? settings.environment() : undefined))
  addStatus(port, 'settingsFrom', () => settings.sources())
}
