import type { Fields } from '../json.ts'
import { fieldsOf, firstText } from '../json.ts'
import { ScriptError } from './reply.ts'
import type { Hook, Moment, Reply, Verdict } from './types.ts'

export const NO_REASON = 'A hook blocked this and gave no reason.'
export const TOLD_WHY = 'A hook blocked this, and has told the user why.'

/** Whether a hook can refuse something at this moment. */
export function isGuarded(moment: Moment): boolean {
  return moment === 'beforeTool' || moment === 'prompt' || moment === 'expansion' || moment === 'permission'
}

/** Stands for a refusal's reason. A message for the user is kept from the model, which never reads why a prompt was refused. */
export function unexplained({ moment }: Hook, { json }: Reply): string {
  const notice = firstText(json.systemMessage)
  if (notice === undefined) return NO_REASON
  return moment === 'prompt' || moment === 'expansion' ? notice : TOLD_WHY
}

/** Those of the named fields that ask for something. */
export function asked(fields: Fields, ...names: string[]): string[] {
  return names.filter((name) => (Array.isArray(fields[name]) ? fields[name].length > 0 : Boolean(fields[name])))
}

/** The fields that several source hosts accept from every hook. */
export function universalFields({ json }: Reply): Verdict {
  return {
    halt: json.continue === false ? (firstText(json.stopReason, json.reason) ?? NO_REASON) : undefined,
    notice: firstText(json.systemMessage),
  }
}

const DECISIONS = ['allow', 'approve', 'ask', 'block', 'defer', 'deny']

/** Reads a decision in any letter case. A guard that gives an unknown decision has failed. */
export function decisionOf({ moment }: Hook, { blocked }: Reply, value: unknown): string | undefined {
  const word = typeof value === 'string' ? value.trim().toLowerCase() : undefined
  if (isGuarded(moment) && !blocked && (value ?? '') !== '' && !DECISIONS.includes(word ?? '')) {
    throw new ScriptError(`its decision ${JSON.stringify(value).slice(0, 100)} is not one that hooks can give`)
  }
  return word
}

export function isRefusal(decision: string | undefined): boolean {
  return decision === 'deny' || decision === 'block'
}

/** The text of a result that a hook gives in place of a tool's: a shell's streams, MCP's blocks, or anything else. */
export function outputOf(value: unknown): string | undefined {
  if (value === undefined || value === null || typeof value === 'string') return value ?? undefined
  const { stdout, stderr, content = value } = fieldsOf(value)
  if (typeof stdout === 'string') return [stdout, firstText(stderr) ?? []].flat().join('\n')
  const texts = Array.isArray(content) ? content.map((block) => fieldsOf(block).text) : [undefined]
  return texts.every((text) => typeof text === 'string') ? texts.join('\n') : JSON.stringify(value)
}
