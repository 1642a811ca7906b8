import type { Agent } from '@deepseek-ai/dsh-agent'
import { addTool, type Port, type Role, runRole, textOf } from 'dshgen/host'
import type { Helper, Place, RoleName, RunEntry } from '../../workflow.ts'
import { addPythonTool } from '../python/tool.ts'
import type { RunContext } from '../run-context.ts'
import { routeOf } from '../store/settings.ts'
import { brief } from '../text.ts'
import { type Access, describeAccess, REVIEWER_ACCESS } from './access.ts'
import { ROLES, readPrompt } from './catalog.ts'
import { fileGuard, hideUnusedGuidance } from './confine.ts'

const IDLE_MS = 3_600_000

export interface Assignment {
  role: RoleName
  task: string
  access: Access
  signal: AbortSignal
  place?: Place
  /** Reads the answer as the verdict that the panel shows. */
  verdict?(answer: string): RunEntry['status']
  /** A session to continue, in place of a fresh one. */
  resume?: string | undefined
  /** Takes the trace of a role whose work goes to the curator, and those of its helpers. */
  keepTrace?: ((role: RoleName, trace: string) => Promise<void>) | undefined
  /** Adds tools of the role's own. */
  equip?(port: Port, agent: Agent): void
}

/** Runs one role to its end, confined to its tools and paths, and gives its answer. */
export async function perform(run: RunContext, assignment: Assignment): Promise<string> {
  const { role, signal } = assignment
  signal.throwIfAborted()
  const entry = run.journal.addRun(role, assignment.place ?? {})
  // A helper's report means little without the question, which its caller wrote. Other tasks may hold the problem.
  const trace = entry.callerId === undefined ? [] : [assignment.task]
  try {
    const request: Role = {
      ...requestFor(run, assignment),
      setup: (port, agent) => {
        follow(run, entry, agent, trace)
        equip(run, assignment, entry, port, agent)
      },
    }
    const play = (): Promise<string> => runRole(run.port, request)
    const answer = await (ROLES[role].helpers ? run.callers.run(signal, play) : play())
    run.journal.updateRun(entry, { status: assignment.verdict?.(answer) ?? 'done' })
    if (ROLES[role].digested) await assignment.keepTrace?.(role, trace.join('\n\n'))
    return answer
  } catch (error) {
    run.journal.updateRun(entry, { status: signal.aborted ? 'interrupted' : 'failed' })
    throw error
  }
}

function requestFor(run: RunContext, { role, task, access, signal, resume }: Assignment): Role {
  const { prompt = role, tools, maxSteps } = ROLES[role]
  const { provider, model, reasoningEffort: effort } = routeOf(run.settings, role)
  return {
    name: `AlphaSolve ${role}`,
    persona: readPrompt(run.port, prompt),
    prompt: tools.length === 0 ? task : `${task}\n\n${brief({ 'Your files': describeAccess(access) })}`,
    parent: run.agent,
    signal,
    resume,
    cwd: run.workspace.root,
    allow: tools,
    guard: fileGuard(run.workspace, access),
    provider,
    model,
    effort,
    maxSteps,
    idleMs: IDLE_MS,
  }
}

/** Counts a role's steps, and traces its words and calls. Tool results are left out: they may hold the problem. */
function follow(run: RunContext, entry: RunEntry, agent: Agent, trace: string[]): void {
  run.journal.updateRun(entry, { sessionId: agent.id })
  agent.ctx.on('session/event', (session, event) => {
    if (session.id !== agent.id) return
    if (event.type === 'step/start') run.journal.updateRun(entry, { steps: entry.steps + 1 })
    if (event.type === 'assistant/message') trace.push(textOf(event.data.message))
    if (event.type === 'tool/call') trace.push(`${event.data.name} ${event.data.arguments}`)
  })
}

function equip(run: RunContext, assignment: Assignment, entry: RunEntry, port: Port, agent: Agent): void {
  const { helpers, python } = ROLES[assignment.role]
  hideUnusedGuidance(agent)
  assignment.equip?.(port, agent)
  if (python) addPythonTool(port, run.port)
  if (helpers === undefined) return
  addTool(port, {
    name: 'alphasolve_subagent',
    description: 'Give one bounded task to a fresh helper, and get its report. It sees nothing of your conversation.',
    parameters: {
      type: { type: 'string', enum: helpers, required: true },
      task: { type: 'string', required: true, description: 'The whole task, with its definitions and assumptions.' },
    },
    concurrent: true,
    run: ({ type, task }, { signal }) => {
      if (!run.callers.leavesRoom) throw new Error('DSH is set to run one subagent at a time. Do this task yourself.')
      return perform(run, {
        role: type,
        task: brief({ Task: task }),
        access: helperAccess(type, assignment.access),
        signal,
        place: { ...assignment.place, callerId: entry.id },
        keepTrace: assignment.keepTrace,
      })
    },
  })
}

/** A helper reads no more than its caller, or a verifier could have it fetch the problem. */
function helperAccess(helper: Helper, caller: Access): Access {
  return helper === 'research_reviewer' ? REVIEWER_ACCESS : { reads: caller.reads }
}
