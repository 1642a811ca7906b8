import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Port } from './port.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'dshgen/probe'(plugin: string, subject: string, agent: Agent): object | undefined
  }
}

/**
 * Lets `gen verify` run code that no conversation is sure to reach. Nothing else sends this event. Later releases of
 * gen probe this package too, so a subject and its answer keep their form.
 */
export function answerProbe(port: Port, subject: string, answer: (agent: Agent) => object): void {
  port.ctx.on('dshgen/probe', (plugin, asked, agent) =>
    plugin === port.package && asked === subject ? answer(agent) : undefined,
  )
}

/** Whether `gen verify` is driving this DSH, with a script in the model's place. */
export const isTrial = (): boolean => Boolean(process.env.GEN_VERIFY_TRIAL)
