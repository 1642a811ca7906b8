import { firstText } from '../json.ts'
import type { Reply, Verdict } from './types.ts'

export const NO_REASON = 'A hook blocked this and gave no reason.'

/** The fields that several hosts accept from every hook. */
export function universalFields({ json }: Reply): Verdict {
  return {
    halt: json.continue === false ? (firstText(json.stopReason, json.reason) ?? NO_REASON) : undefined,
    notice: firstText(json.systemMessage),
  }
}
