import type { JsonValue } from '@deepseek-ai/dsh-session'
import type { PreToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { PermissionData } from '../../data.gen.ts'
import { serverToolOf, spellingsOf } from '../../seams/server-tools.ts'
import { workingDirectoryOf } from '../../seams/working-directory.ts'
import { fieldsOf } from '../json.ts'
import { reasonOf } from '../ledger.ts'
import type { Effects } from '../permissions/effects.ts'
import { effectsOf } from '../permissions/effects.ts'
import type { Folders } from '../permissions/rules.ts'
import { brokenRule, ruleForReading } from '../permissions/rules.ts'
import type { Port } from '../port.ts'
import { actsFor, projectOf } from '../project.ts'
import { addStatus } from '../report.ts'

export function mount(port: Port, rules: PermissionData[]): void {
  const { ctx } = port
  const denials = rules.filter((rule) => !rule.ask)
  const questions = rules.filter((rule) => rule.ask)
  const foldersOf = ({ agent }: ToolExecution): Folders => ({
    project: projectOf(port, agent),
    current: workingDirectoryOf(agent),
  })

  function ruleAgainst(call: ToolExecution, among: PermissionData[], ignoring?: Partial<Effects>): string | undefined {
    if (among.length === 0 || !actsFor(port, call.agent)) return undefined
    const folders = foldersOf(call)
    const origin = serverToolOf(port, call.name, call.agent)
    const names = [call.name, ...(origin ? spellingsOf(origin).map((tool) => `mcp__${origin.server}__${tool}`) : [])]
    const effects = effectsOf(call.name, fieldsOf(call.arguments), folders.current)
    return brokenRule(among, names, { ...effects, ...ignoring }, folders)?.rule
  }

  ctx.tools.guard((call) => {
    try {
      const rule = ruleAgainst(call, denials)
      if (!rule) return undefined
      return ruleAgainst(call, denials, { sweeps: [] })
        ? `The user's rule ${rule} denies this call. Do not try to get the same done in another way.`
        : `The user's rule ${rule} denies a file that this call may reach in a folder. Name the files or folders that you need, or search with the grep tool, which leaves denied files out.`
    } catch (error) {
      return `The ${port.name} plugin could not check this call against the user's rules, and refuses it: ${reasonOf(error)}`
    }
  })

  ctx.on(
    'tools/pre-execute',
    async (call, next): Promise<PreToolDecision> => {
      const decision = await next()
      const rule = decision.kind === 'allow' && ruleAgainst(call, questions)
      // The guard refuses a denied call after this, so asking about it would be in vain.
      return rule && !ruleAgainst(call, denials) ? { kind: 'ask', reason: `Your rule ${rule} asks first.` } : decision
    },
    { prepend: true },
  )

  // A search of a folder names no file, so denied files are taken out of its result. After this event it would be too
  // late: DSH saves a long result in a file, which the model can read.
  ctx.on('tools/execute', async (call, next): Promise<ToolExecutionResult> => {
    const result = await next()
    if (!['grep', 'glob'].includes(call.name) || result.isError || !actsFor(port, call.agent)) return result
    const value = fieldsOf(result.value)
    const key = call.name === 'grep' ? 'matches' : 'paths'
    const found = value[key]
    if (!Array.isArray(found)) return result
    const pathOf = (entry: unknown): string => String(typeof entry === 'string' ? entry : fieldsOf(entry).path)
    const folders = foldersOf(call)
    const denied = new Set([...new Set(found.map(pathOf))].filter((path) => ruleForReading(denials, path, folders)))
    if (denied.size === 0) return result
    const kept = { ...value, [key]: found.filter((entry) => !denied.has(pathOf(entry))) }
    return { ...result, value: kept as JsonValue } // DSH renders the text again from the value.
  })

  addStatus(port, 'permissions', () => ({
    deny: denials.map(({ rule }) => rule),
    ask: questions.map(({ rule }) => rule),
  }))
}
