import type { Context, Fiber } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-tools'
import type { HostPartData } from '../data.gen.ts'
import { reasonOf } from './ledger.ts'
import type { Port } from './port.ts'
import { within } from './port.ts'
import { report } from './report.ts'

/** A feature's runtime module. */
export type Mount<Data = unknown> = (port: Port, data: Data) => void | Promise<void>

/** Pairs a module with its data. The data arrives as JSON, so its type is generated from the Go struct. */
export function wire<Data>(mount: Mount<Data>): Mount {
  return (port, data) => mount(port, data as Data)
}

/** Keeps a part mounted for as long as the settings enable it, and starts it again when one that it reads only at its start changes. */
export function follow(port: Port, part: HostPartData, mount: Mount): Promise<void> {
  let fiber: Fiber | undefined
  let wanted: boolean | undefined
  let stamp: string | undefined
  const update = async (): Promise<void> => {
    if (port.settings.enables(part.name) === wanted && port.settings.stampFor(part.name) === stamp) return
    wanted = port.settings.enables(part.name)
    stamp = port.settings.stampFor(part.name)
    await fiber?.dispose()
    port.ledger.parts.set(part.name, wanted ? 'on' : 'off')
    fiber = wanted ? await start(port, part, mount) : undefined
  }
  let latest = Promise.resolve()
  const queue = (): Promise<void> => {
    latest = latest.then(update).catch((error: unknown) => fail(port, part, error))
    return latest
  }
  port.ctx.effect(() => port.settings.watch(() => void queue()))
  return queue()
}

/** Mounts a part as a plugin of its own, so that a throw undoes that part alone. */
async function start(port: Port, part: HostPartData, mount: Mount): Promise<Fiber> {
  const fiber = port.ctx.plugin({
    name: `${port.package}/${part.name}`,
    inject: part.inject,
    apply: async (ctx: Context) => {
      await mount(within(port, ctx), part.data)
    },
  })
  try {
    return await fiber
  } catch (error) {
    await fiber.dispose()
    throw error
  }
}

function fail(port: Port, part: HostPartData, error: unknown): void {
  port.ledger.parts.set(part.name, 'failed')
  if (!part.safety) {
    report(port, `${part.name} did not start`, error)
    return
  }
  // Throwing would not fail closed: later DSH lines warn and carry on without the plugin.
  report(port, `${part.name} did not start, so every tool call is refused`, error)
  const refusal = `${port.package} guards tool calls and could not start (${reasonOf(error)}). Mend or remove that plugin.`
  port.ctx.tools.guard(() => refusal)
}

/** Throws in place of code that port.json names and the bundle lacks. */
export function unbundled(): never {
  throw new Error('port.json and index.js are from different builds; install the package again')
}
