import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Port } from 'dshgen/host'
import type { Helper, RoleName } from '../../workflow.ts'

export interface Role {
  /** Its prompt in the payload, where that is not named after the role. */
  prompt?: string
  /** The tools that it keeps from the session's preset. */
  tools: readonly string[]
  helpers?: readonly Helper[]
  python?: true
  maxSteps: number
  /** Its trace goes to the curator. */
  digested?: true
}

const READING = ['read', 'glob', 'grep']
export const FILE_TOOLS = [...READING, 'write', 'edit']
const HELPERS = ['compute', 'numerical_experiment', 'reasoning'] as const
const VERIFIER: Role = { tools: READING, helpers: HELPERS, maxSteps: 80 }
const HELPER: Role = { tools: READING, maxSteps: 80, digested: true }

export const ROLES: Record<RoleName, Role> = {
  generator: { tools: FILE_TOOLS, helpers: [...HELPERS, 'research_reviewer'], maxSteps: 80, digested: true },
  verifier_format_references: { tools: READING, maxSteps: 80 },
  verifier_citation: { tools: READING, helpers: ['reasoning'], maxSteps: 40 },
  verifier_failure_modes: VERIFIER,
  verifier_stepwise: VERIFIER,
  verifier_premise_chain: VERIFIER,
  judge: { tools: [], maxSteps: 80 },
  reviser: { tools: FILE_TOOLS, helpers: HELPERS, maxSteps: 80, digested: true },
  namer: { tools: [], maxSteps: 80 },
  theorem_checker: { tools: READING, maxSteps: 60 },
  research_reviewer: { tools: READING, maxSteps: 100 },
  curator: { tools: READING, helpers: ['compute', 'reasoning'], maxSteps: 80 },
  compute: { ...HELPER, prompt: 'compute_subagent', python: true },
  numerical_experiment: { ...HELPER, prompt: 'numerical_experiment_subagent', python: true },
  reasoning: { ...HELPER, prompt: 'reasoning_subagent' },
}

export function readPrompt(port: Port, name: string): string {
  return readFileSync(join(port.paths.payload, 'prompts', `${name}.md`), 'utf8')
}
