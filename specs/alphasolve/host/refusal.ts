export type Reason =
  | 'agent_preset_missing_required_tools'
  | 'agent_preset_blocks_alphasolve_prompt'
  | 'solution_exists_confirmation_required'
  | 'problem_missing'
  | 'problem_empty'
  | 'problem_changed'
  | 'invalid_encoding'
  | 'invalid_capacity'
  | 'invalid_config'
  | 'state_unreadable'
  | 'workspace_locked'
  | 'workspace_read_only'
  | 'workspace_unsafe'
  | 'working_directory_moved'

/** Why AlphaSolve does not start. The message says what the user can do about it. */
export class Refusal extends Error {
  readonly reason: Reason

  constructor(reason: Reason, message: string) {
    super(message)
    this.reason = reason
  }
}
