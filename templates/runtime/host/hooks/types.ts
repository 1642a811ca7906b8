import type { Message } from '@deepseek-ai/dsh-llm'
import type { HookData as Hook } from '../../data.gen.ts'
import type { Fields } from '../json.ts'
import type { ProcessResult } from '../process.ts'

export type { HookCondition as Condition, HooksData, Moment } from '../../data.gen.ts'
export type { Hook }

/** Names a form among those that the package was built with. */
export type FormName = string

/** A tool call as the source host would have made it. Its input has Claude Code's fields. */
export interface CallView {
  id: string
  /** The DSH tool that does the same. */
  tool: string
  /** The name that the hook's matcher accepted. */
  name: string
  input: Fields
  /** The tool is an MCP server's. */
  ofServer?: boolean
}

export interface Outcome {
  failed: boolean
  text: string
  value: unknown
  shell?: { exitCode: number | null; stdout: string; stderr: string }
  durationMs: number
}

/** What is known of an event when its hooks run. */
export interface Facts {
  source?: string
  prompt?: string
  outcome?: Outcome
  response?: string
  /** How often hooks have kept the agent going since the user's last message. */
  continued?: number
}

/** An event's facts, plus those that depend on the hook. */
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
  /** Its exit code is a refusal. */
  blocked: boolean
  json: Fields
  /** Its stdout, if it succeeded and that is not a JSON object. */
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

/** One source host's hook format: the input that hooks get, and what their output means. */
export interface Form {
  /** Plain text is an answer, and JSON counts whatever the exit code. */
  lenient?: boolean
  /** JSON on stderr counts when stdout is empty. */
  answersOnStderr?: boolean
  /** Whether an exit other than 2 is a refusal. */
  blocks?(hook: Hook, result: Pick<ProcessResult, 'exitCode' | 'stdout' | 'stderr'>): boolean
  /** Hooks run in the agent's current folder, and not in the workspace. */
  runsInCurrentFolder?: boolean
  /** What a hook's matcher is tested against, where that is not the usual subject of its moment. */
  subject?(hook: Hook, facts: Facts, call?: CallView): string | undefined
  /** Whether upstream's event happens at this moment. */
  fires(hook: Hook, facts: Facts, call?: CallView): boolean
  input(hook: Hook, scene: Scene): Fields
  verdict(hook: Hook, reply: Reply, call?: CallView): Verdict
  /** The records that a message adds to the transcript. */
  records(entry: Entry): Fields[]
  /** Joins records into one JSON document, for a source host whose transcript is not JSON Lines. */
  document?(session: string, records: Fields[]): Fields
}
