import { isDeepStrictEqual } from 'node:util'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import { tellUser } from '../../../seams/notices.ts'
import { workingDirectoryOf } from '../../../seams/working-directory.ts'
import type { Answer, Bridge } from '../bridge.ts'
import { said } from '../bridge.ts'
import { callOf } from '../calls.ts'
import type { Call } from '../types.ts'
import { viewsOf } from '../view.ts'

/** Lets hooks answer a request for approval before the user is asked. */
export function approvals(bridge: Bridge): void {
  const { port } = bridge
  // A request names its call, but does not hold the arguments.
  const running = new WeakMap<Agent, Map<string, ToolExecution>>()
  const remember = <T>(call: ToolExecution, next: () => T): T => {
    if (call.agent) running.set(call.agent, (running.get(call.agent) ?? new Map()).set(call.callId, call))
    return next()
  }
  port.ctx.on('tools/pre-execute', remember, { prepend: true })
  port.ctx.on('tools/execute', remember, { prepend: true })
  port.ctx.on('tools/result', ({ agent, callId }) => void (agent && running.get(agent)?.delete(callId)))

  port.ctx.on(
    'approval/request',
    async ({ agent, toolName, callId = '', signal = new AbortController().signal }, next) => {
      const execution = running.get(agent)?.get(callId)
      const call = execution ? callOf(port, execution) : { id: callId, name: toolName, args: {} }
      const answers = await bridge.fire({ agent, signal, call, moment: 'permission' })
      bridge.haltIfAsked(agent, answers)
      bridge.tellBlocks(agent, answers, `a hook refused ${toolName}`)
      const refusal = said(answers, 'halt') ?? said(answers, 'block')
      if (refusal !== undefined) {
        // DSH tells the model that the user has refused.
        for (const message of bridge.messages(agent, [`A hook refused ${toolName}: ${refusal}`])) agent.inject(message)
        return 'rejected'
      }
      if (!execution || !isGranted(bridge, agent, call, answers)) return await next()
      tellUser(port, agent, `a hook approved ${toolName}`)
      return 'allowed-once'
    },
    { prepend: true },
  )
}

/** Whether the hooks have granted all of a call as it stands: each file of a patch, and with no other arguments. */
function isGranted({ data }: Bridge, agent: Agent, call: Call, answers: Answer[]): boolean {
  const changes = ({ call: seen, input = {} }: Answer): boolean =>
    Object.entries(input).some(([key, value]) => !isDeepStrictEqual(seen?.input[key], value))
  const grants = answers.filter(({ grant }) => grant)
  const [first] = grants
  if (!first || answers.some(changes)) return false
  return viewsOf(data, first.hook.form, call, workingDirectoryOf(agent)).every(([part]) =>
    grants.some((grant) => isDeepStrictEqual(grant.call?.input, part.input)),
  )
}
