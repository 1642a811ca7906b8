import type { Message } from '@deepseek-ai/dsh-llm'
import type { Fields } from '../json.ts'

/** A point in DSH at which hooks run. Several of upstream's events may share one. */
export type Moment =
  'start' | 'prompt' | 'beforeTool' | 'afterTool' | 'response' | 'stop' | 'subagentStart' | 'subagentStop'

export type FormName = 'claude' | 'cursor' | 'gemini'

/** One handler, as generator/internal/feature/hooks.go settles it. */
export interface Hook {
  form: FormName
  event: string
  moment: Moment
  /** The command as upstream wrote it, for messages. */
  label: string
  /** A line for a shell, or with `args` a program. */
  command: string
  args: string[] | null
  /** A regular expression; absent matches all. */
  matcher?: string
  condition?: Condition
  timeoutMs: number
  /** It does not hold up the agent. With `rewake`, a block sets the agent to work again. */
  background?: 'async' | 'rewake'
  sequential?: boolean
  failClosed?: boolean
  loopLimit?: number
}

/** Claude Code's `if`. */
export interface Condition {
  tools: string[]
  /** A regular expression for one simple command. */
  command?: string
  /** The pattern goes past the program's name, so an expansion could make it match. */
  open?: boolean
  /** A regular expression for a path in the workspace. */
  path?: string
}

export interface HooksData {
  hooks: Hook[]
  leftOff: string[]
  stopLimit: number
  /** Upstream's names for each DSH tool. */
  tools: Partial<Record<FormName, Record<string, string[]>>>
  servers: { dsh: string; upstream: string[] }[]
  /** Upstream's names for each skill and agent, the one that its host reports first. */
  documents: Record<string, string[]>
  /** What DSH calls upstream's names. */
  names: Record<string, string>
  rootVariables: string[]
  dataVariables: string[]
  workspaceVariables: string[]
}

/** A tool call as upstream's host would have made it. Its input has Claude Code's fields. */
export interface CallView {
  id: string
  /** The DSH tool that does the same. */
  tool: string
  /** The name that the hook's matcher accepted. */
  name: string
  input: Fields
}

export interface Outcome {
  failed: boolean
  text: string
  value: unknown
  shell?: { exitCode: number | null; stdout: string; stderr: string }
  durationMs: number
}

/** What is known at a moment. */
export interface Facts {
  source?: string
  prompt?: string
  outcome?: Outcome
  response?: string
  /** How often hooks have kept the agent going since the user spoke. */
  continued?: number
}

/** The facts, with those that depend on the hook. */
export interface Scene extends Facts {
  session: string
  workspace: string
  /** The agent's working directory, which may have left the workspace. */
  cwd: string
  turn: string
  model: string
  planning: boolean
  transcript: string
  subagent?: { id: string; type: string; transcript: string }
  call?: CallView
}

/** What one hook asks for. */
export interface Verdict {
  block?: string | undefined
  ask?: string | undefined
  /** Ends the turn. */
  halt?: string | undefined
  context?: string | undefined
  /** For the user. */
  notice?: string | undefined
  /** Arguments to use in place of the model's. */
  input?: Fields | undefined
  /** Text to use in place of the tool's result. */
  output?: string | undefined
}

/** What a hook's process gave. */
export interface Reply {
  /** It exited with 2. */
  blocked: boolean
  json: Fields
  /** Its stdout, where that is no JSON object and it succeeded. */
  plain: string | undefined
  stderr: string
}

/** One message of a transcript, with upstream's names in its tool calls. */
export interface Entry {
  message: Message
  calls: CallView[]
  session: string
  /** The agent's working directory at the time. */
  cwd: string
  timestamp: string
}

/** One host's way of talking to its hooks. */
export interface Form {
  /** What a hook's matcher is tested against, where that is not the usual subject of its moment. */
  subject?(hook: Hook, facts: Facts, call?: CallView): string | undefined
  /** Whether upstream's event happens at this moment. */
  fires(hook: Hook, facts: Facts, call?: CallView): boolean
  input(hook: Hook, scene: Scene): Fields
  verdict(hook: Hook, reply: Reply): Verdict
  /** The records that a message adds to the transcript. */
  records(entry: Entry): Fields[]
  /** Joins records into one JSON document, for a host whose transcript is not a record a line. */
  document?(session: string, records: Fields[]): Fields
}
