import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import { addTool, callTool, type Port, reasonOf, runAgent, textOf, workingDirectoryOf } from 'dshgen/host'
import { decisionsIn, modelLabels, savedAnswers } from './answers.ts'
import { type Job, readJobs, readObject } from './files.ts'
import { reportReader } from './reports.ts'

const REVIEWER = 'ars-agent-screening-reviewer'
const AT_A_TIME = 4
/** So many failures in a row have a common cause, such as a usage limit, and further calls would only cost. */
const GIVE_UP_AFTER = 5

type Call = ToolRunContext & { agent: Agent }

export function addScreeningTool(port: Port): void {
  addTool(port, {
    name: 'ars_screen',
    description:
      "Runs sr-screener's reviewers, one for each prompt that build_workflow.py --emit-prompts wrote. Each can only read and " +
      "search files. Saves their answers for merge_decisions.py, and their models in the config's model_labels. " +
      'Call it only after the user has approved the cost.',
    parameters: {
      work: { type: 'string', description: 'The folder given as --work.', required: true },
      prompts: { type: 'string', description: 'The folder given as --emit-prompts.', required: true },
      config: { type: 'string', description: 'The file given as --config.', required: true },
    },
    async run(paths, call) {
      const { agent } = call
      if (!agent) throw new Error('ars_screen needs a session')
      const at = (path: string): string => resolve(workingDirectoryOf(agent), path)
      return await screen(port, { ...call, agent }, at(paths.work), at(paths.prompts), at(paths.config))
    },
  })
}

async function screen(port: Port, call: Call, work: string, prompts: string, config: string): Promise<object> {
  const jobs = readJobs(prompts)
  readObject(config) // A wrong path should fail before anything is paid for.
  const decisions = join(work, 'decisions')
  const withReportText = reportReader(port, call, work)

  const outcome = await runAll(jobs, call.signal, async ({ label, prompt_file, model }) => {
    const prompt = await withReportText(label, readFileSync(join(prompts, basename(prompt_file)), 'utf8'))
    const answer = await runAgent(port, REVIEWER, { prompt, model, parent: call.agent, signal: call.signal })
    // A retry has the label of the first try, whose decisions must be kept too.
    const file = join(decisions, `${basename(prompt_file, '.txt')}-${randomUUID().slice(0, 8)}.json`)
    await write(call, file, { label, model: answer.model, decisions: decisionsIn(answer.text) })
  })

  const labels = modelLabels(
    savedAnswers(decisions),
    jobs.map(({ label }) => label),
  )
  if (outcome.saved > 0) await recordModels(call, config, labels)
  const next = `Run merge_decisions.py --from ${decisions}. It says what is left, and which --jobs to build next.`
  return { ...outcome, models: labels, next }
}

interface Outcome {
  saved: number
  failed: string[]
  notStarted: number
}

async function runAll(jobs: Job[], signal: AbortSignal, run: (job: Job) => Promise<void>): Promise<Outcome> {
  const waiting = [...jobs]
  const failed: string[] = []
  let saved = 0
  let failuresInARow = 0
  const take = (): Job | undefined => (signal.aborted || failuresInARow >= GIVE_UP_AFTER ? undefined : waiting.shift())
  async function work(): Promise<void> {
    for (let job = take(); job; job = take()) {
      try {
        await run(job)
        saved++
        failuresInARow = 0
      } catch (error) {
        failed.push(`${job.label.split('@')[0]}: ${reasonOf(error)}`)
        failuresInARow++
      }
    }
  }
  await Promise.all(Array.from({ length: AT_A_TIME }, work))
  signal.throwIfAborted()
  return { saved, failed, notStarted: waiting.length }
}

async function recordModels(call: Call, config: string, labels: Record<string, string>): Promise<void> {
  // DSH replaces only a file that the session has read.
  await callTool(call, 'read', { file_path: config })
  const settings = readObject(config)
  await write(call, config, { ...settings, model_labels: { ...(settings.model_labels as object), ...labels } })
}

/** Writes through DSH's own tool, so that the session's sandbox and guards apply. */
async function write(call: Call, file: string, value: object): Promise<void> {
  const result = await callTool(call, 'write', { file_path: file, content: `${JSON.stringify(value, null, 2)}\n` })
  if (result.isError) throw new Error(`${file} was not written: ${textOf(result)}`)
}
