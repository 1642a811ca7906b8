import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Message } from '@deepseek-ai/dsh-llm'
import type { HookData as Hook, HookEndpoint, Moment } from '../../data.gen.ts'
import type { ServerTool } from '../../seams/server-tools.ts'
import type { Variables } from '../environment.ts'
import type { Fields } from '../json.ts'
import type { ProcessResult } from '../process.ts'

export type { HookCondition as Condition, HooksData } from '../../data.gen.ts'
export type { Hook, Moment }

/** Names a form among those that the package was built with. */
export type FormName = string

/** A tool call as DSH has it. */
export interface Call {
  id: string
  name: string
  args: Fields
  /** Set for a tool of an MCP server. */
  origin?: ServerTool | undefined
}

/** A tool call as the source host would have made it. Its input has Claude Code's fields. */
export interface CallView {
  id: string
  /** The DSH tool that does the same. */
  tool: string
  /** The name that the hook's matcher accepted. */
  name: string
  input: Fields
  /** Set for a tool of an MCP server, with the server's own name for the tool. */
  server?: (HookEndpoint & { tool: string }) | undefined
}

export interface Outcome {
  failed: boolean
  /** The tool never ran: a guard or the user refused the call. */
  refused?: boolean
  text: string
  value: unknown
  shell?: { exitCode: number | null; stdout: string; stderr: string }
  durationMs: number
}

/** What is known of an event when its hooks run. */
export interface Facts {
  /** Why or how it happened, in Claude Code's word. Matchers are tested against it. */
  source?: string
  prompt?: string
  /** The id of the user's latest message. */
  promptId?: string | undefined
  outcome?: Outcome
  response?: string
  /** How often hooks have kept the agent going since the user's last message. */
  continued?: number
  /** The words of a notification, of an error, or of a compaction's summary. */
  text?: string
  /** The skill or command that the user typed: upstream's names for it, the usual one first. */
  typed?: { names: string[]; input: string; isOwn: boolean }
  /** The calls of one step, with what each answered. */
  batch?: { call: CallView; text: string }[]
  /** What the hooks before this one said, where they run in sequence. */
  earlier?: Verdict[]
}

/** An event of an agent that hooks may run on. */
export interface Occasion extends Facts {
  agent: Agent
  moment: Moment
  signal: AbortSignal
  call?: Call
}

/** An event's facts, plus those that depend on the hook. */
export interface Scene extends Facts {
  session: string
  workspace: string
  /** The agent's working directory, which may have left the workspace. */
  cwd: string
  turn: string
  model: string
  effort: string | undefined
  planning: boolean
  sandboxed: boolean
  transcript: string
  /** Gives a private folder that ends with the session. */
  folder(name: string): string
  /** Reads the agent's conversation so far. */
  history(): History
  subagent?: { id: string; type: string; transcript: string }
  call?: CallView
}

/** An agent's conversation, in figures. */
export interface History {
  /** Its first message from the user, or from the agent that it works for. */
  task: string
  durationMs: number
  messages: number
  calls: CallView[]
  compactions: number
}

/** One hook on one event, ready to run. */
export interface Run {
  hook: Hook
  form: Form
  occasion: Occasion
  scene: Scene
  input: Fields
  env: Variables
}

export type Runner = (run: Run) => Promise<Verdict>

/** What one hook asks for. */
export interface Verdict {
  block?: string | undefined
  /** The block's reason is worded for the model, and the notice says the same to the user. */
  isForModel?: boolean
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
  /** Grants a permission in the user's place. */
  grant?: boolean
  /** The session's new title. */
  title?: string | undefined
  /** A message to send before the user's first. */
  opening?: string | undefined
  /** For the session's later hooks. */
  variables?: Fields | undefined
  /** The fields of its answer that have no effect in DSH. */
  ignored?: string[]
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
  subject?(hook: Hook, usual: string, call?: CallView): string | undefined
  /** Variables that differ from run to run. */
  variables?(scene: Scene): Variables
  /** Whether upstream's event happens at this moment. */
  fires(hook: Hook, facts: Facts, call?: CallView): boolean
  input(hook: Hook, scene: Scene): Fields
  verdict(hook: Hook, reply: Reply, call?: CallView): Verdict
  /** The records that a message adds to the transcript. */
  records(entry: Entry): Fields[]
  /** Joins records into one JSON document, for a source host whose transcript is not JSON Lines. */
  document?(session: string, records: Fields[]): Fields
}
