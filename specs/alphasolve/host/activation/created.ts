import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'

/** Runs a job, and holds back the agent's first turn until it is done. */
type Hold = (job: () => Promise<void>) => Promise<void>

/** Calls back for each new or resumed agent. The listener must not reject, or DSH would fail to open the session. */
export function onAgentCreated(ctx: Context, listener: (agent: Agent, hold: Hold) => Promise<void>): void {
  ctx.on('agent/created', (event) => {
    const { agent } = event
    // From DSH 0.1.7 the event has a source and is awaited, and maintenance cannot start inside it.
    return listener(agent, 'source' in event ? (job) => job() : (job) => agent.runMaintenance(job))
  })
}
