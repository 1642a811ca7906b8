import type { Port } from '../port.ts'
import { report } from '../report.ts'

/** Calls back after a live field changes. To use the current value, reading `port.config` is enough. */
export function onConfigChange(port: Port, listener: () => void | Promise<void>): void {
  const notify = async (): Promise<void> => {
    try {
      await listener()
    } catch (error) {
      report(port, 'a changed setting was not applied', error)
    }
  }
  port.ctx.effect(() => port.settings.watch(() => void notify()))
}
