import type { SlotProps } from 'dshgen/client'
import { type Question, readReason } from '../reason.ts'

export type Outcome = 'allowed-once' | 'rejected'

/** One of this plugin's questions, waiting for its answer. */
export interface Pending {
  key: string
  question: Question
  answer(outcome: Outcome): Promise<void>
}

/** What the composer's slot passes. Its one `pendingInteraction` replaces the list in later DSH releases. */
interface Composer extends Partial<Pick<SlotProps<'conversation.composer'>, 'interactions'>> {
  pendingInteraction?: { kind: string; toolName: string; reason?: string } & Omit<Pending, 'question'>
}

/** Takes the approval that DSH would show next, if it is this plugin's. Null leaves the composer to DSH. */
export function selectPending({ interactions, pendingInteraction: single }: Composer): Pending | null {
  if (single?.kind === 'approval') {
    const question = readReason(single.toolName, single.reason)
    return question ? { key: single.key, question, answer: (outcome) => single.answer(outcome) } : null
  }
  const wait = interactions?.find((interaction) => interaction.kind === 'approval')
  const question = wait && readReason(wait.payload.toolName, wait.payload.reason)
  if (!wait || !question) return null
  const answer = async (outcome: Outcome): Promise<void> => {
    const value = { sessionId: wait.sessionId, approvalId: wait.payload.approvalId, outcome }
    const receipt = await wait.respond({ ok: true, value })
    if (!receipt.accepted) throw new Error(receipt.reason)
  }
  return { key: wait.key, question, answer }
}
