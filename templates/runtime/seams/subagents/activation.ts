// @releases >=0.2.0-alpha.1
import type { Child, SubagentModel } from './host.ts'
import { whenThereIsRoom } from './room.ts'

// The declarations that we check against predate activations.
interface Activations {
  startActivation(spec: object): Promise<Child>
}

/**
 * A subagent is an activation of a session. It counts towards DSH's limit, and its signal can cancel only its start.
 */
export default {
  fits: (subagents) => 'startActivation' in subagents,
  async start(port, { label, signal, prompt, cwd, ...task }) {
    const request = { ...task, ...(cwd && { cwd }), prompt: [{ type: 'text', text: prompt }] }
    // DSH 0.2.1-rc.2 reads `request`. Not run: later releases read the same fields beside it.
    const spec = { ...request, request, provider: 'spawn', delivery: 'caller', label, signal }
    const subagents = port.ctx.subagents as unknown as Activations
    const child = await whenThereIsRoom(port, task.parent, signal, () => subagents.startActivation(spec))
    // The caller's own dispose gives the same promise, and so sees a failure.
    const stop = (): void => void child.dispose().catch(() => {})
    signal.addEventListener('abort', stop)
    if (signal.aborted) stop()
    return {
      result: child.result,
      dispose() {
        signal.removeEventListener('abort', stop)
        return child.dispose()
      },
    }
  },
} satisfies SubagentModel
