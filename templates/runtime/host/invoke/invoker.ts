import { mkdirSync } from 'node:fs'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { ForkData, InvocableData } from '../../data.gen.ts'
import { eventsOf } from '../../seams/sessions.ts'
import type { Turn } from '../../seams/tool-calls.ts'
import { readDocument, valuesOf } from '../document.ts'
import { explainInput, fillPiece, piecesOf, show, takesInput } from '../fill.ts'
import { textOf } from '../message.ts'
import type { Port } from '../port.ts'
import { providerName } from '../skill-provider.ts'
import { loadedBy } from './loaded.ts'
import { attach } from './mentions.ts'

/** Text for the model, and messages that come with it, such as mentioned files. */
export interface Expansion {
  text: string
  context: UserMessage[]
}

/** Applies documents' `disallowed-tools`. */
export interface Limits {
  /** Takes tools from an agent and its subagents until the user's next message. Returns the undo. */
  impose(agent: Agent, document: InvocableData): () => void
  /** Names the documents that the coming step will load, as DSH lists a step's tools before any is loaded. */
  expect(agent: Agent, documents: Promise<InvocableData[]>): void
}

/** The modules of this folder that only some packages hold. */
export interface Abilities {
  shell?: (port: Port, turn: Turn, command: string, isSearch: boolean) => Promise<Expansion>
  fork?: (port: Port, turn: Turn, agent: ForkData, prompt: string) => Promise<string>
  limits?: (port: Port) => Limits
  attach?: (invoker: Invoker, documents: InvocableData[]) => void
}

/** The one path by which a group's documents are filled in, whether the user or the model calls them. */
export class Invoker {
  readonly port: Port
  readonly group: string
  readonly provider: string
  readonly limits: Limits | undefined
  private readonly documents: InvocableData[]
  private readonly abilities: Abilities
  /** The running forks, as the id of the agent that waits and the document's name. */
  private readonly forks = new Set<string>()

  constructor(port: Port, group: string, documents: InvocableData[], abilities: Abilities) {
    this.port = port
    this.group = group
    this.provider = providerName(port, group)
    this.documents = documents
    this.abilities = abilities
    this.limits = abilities.limits?.(port)
  }

  byName(name: unknown): InvocableData | undefined {
    return this.documents.find((document) => document.name === name)
  }

  byAlias(alias: string): InvocableData | undefined {
    return this.documents.find((document) => document.aliases?.includes(alias))
  }

  /**
   * Gives what the agent's model is to read. It throws if a shell line fails, and then none of the document's limits
   * apply.
   */
  async invoke(turn: Turn, document: InvocableData, input: string | undefined): Promise<Expansion> {
    const { fork } = this.abilities
    const { agent } = turn
    // A fork that loads its own document does not fork again.
    if (!fork || !document.fork || this.forks.has(`${agent.session.header.parentSession}/${document.name}`)) {
      const expansion = await this.expand(turn, document, input, false)
      this.limits?.impose(agent, document)
      loadedBy(agent).add(document.name)
      return expansion
    }
    const { text, context } = await this.expand(turn, document, input ?? latestRequest(turn), true)
    const running = `${agent.id}/${document.name}`
    const lift = this.limits?.impose(agent, document)
    loadedBy(agent).add(document.name)
    this.forks.add(running)
    try {
      const answer = await fork(this.port, turn, document.fork, [text, ...context.map(textOf)].join('\n\n'))
      const lead = `The agent ${document.fork.agent} has carried this out. Do not repeat its work. Its report, for the user:`
      return { text: `${lead}\n\n${answer}`, context: [] }
    } finally {
      this.forks.delete(running)
      lift?.()
    }
  }

  private async expand(
    turn: Turn,
    document: InvocableData,
    input: string | undefined,
    isForked: boolean,
  ): Promise<Expansion> {
    const { port } = this
    const source = readDocument(port, document.file)
    if (source.includes('{{gen:data')) mkdirSync(port.paths.data, { recursive: true })
    const values = { ...valuesOf(port, turn.agent), input }
    const notes = new Set(input === undefined ? [explainInput(source)] : [])
    // All are filled in before any runs, so that input which cannot be quoted runs nothing.
    const pieces = piecesOf(source).map((piece) => ({ ...piece, filled: fillPiece(piece.text, values) }))
    const expansion: Expansion = { text: '', context: [] }
    const mentioned = new Set<string>()
    for (const piece of pieces) {
      const isCommand = piece.kind === 'run' || piece.kind === 'search'
      const isComplete = input !== undefined || !takesInput(piece.text)
      if (isCommand && isComplete && this.abilities.shell) {
        const output = await this.abilities.shell(port, turn, piece.filled, piece.kind === 'search')
        expansion.text += output.text
        expansion.context.push(...output.context)
        continue
      }
      if (isCommand) notes.add('Run each command marked "(run first)" with `bash`, and read its output in that place.')
      if (piece.kind === 'file' && isComplete) mentioned.add(piece.filled)
      expansion.text += show(piece, values)
    }
    for (const path of mentioned) expansion.context.push(...(await attach(port, turn, path, document.dir)))

    const prelude = [...notes].filter((note) => note !== '').map((note) => `> ${note}\n\n`)
    // A subagent does not see the line that was typed, so it needs whatever the text does not place.
    const isPlaced = isForked ? source.includes('{{gen:input}}') : this.group !== 'commands' || takesInput(source)
    const text = prelude.join('') + expansion.text
    return { ...expansion, text: input && !isPlaced ? `${text.trimEnd()}\n\n## User request\n\n${input}` : text }
  }
}

function latestRequest({ agent }: Turn): string {
  const last = eventsOf(agent.session).findLast(
    (event) => event.type === 'user/message' && event.data.source.kind === 'user',
  )
  return last?.type === 'user/message' ? textOf(last.data) : ''
}
