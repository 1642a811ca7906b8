import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { EnvironmentData } from '../data.gen.ts'
import { workingDirectoryOf } from '../seams/working-directory.ts'
import { readDocument } from './document.ts'
import type { Ledger } from './ledger.ts'
import type { Port } from './port.ts'
import { moduleVariables } from './python/modules.ts'
import { temporaryFolder } from './temporary.ts'

export type Variables = Record<string, string>

/** A process that is about to start. The model can read all that a `script` or a `shell` gets. */
export interface Occasion {
  /** `script` is a call of the script tool, and `shell` any `bash` call of the session. */
  kind: 'hook' | 'server' | 'script' | 'shell'
  workspace: string
  session?: string | undefined
  agent?: Agent | undefined
  /** What a `shell` is to run, after the folder that the call names for it. */
  command?: string | undefined
  /** Leaves out the source host's variables, for a server that is promised a minimal environment. */
  isMinimal?: boolean
}

/** `isOwn` is false for a `shell` command that runs nothing of this plugin. */
type Contribution = (occasion: Occasion, isOwn: boolean) => Variables | undefined

interface Environment {
  data: EnvironmentData | undefined
  contributions: Set<Contribution>
}

const FILE = 'environment.json'
// feature/environment.go checks values against the same pattern.
const VALUE_PART = /\$\$\{|\$\{(\w+)(?::-((?:[^{}]|\{[^{}]*\})*))?\}/g

/** Each part has a copy of the port, and all the copies have one ledger. */
const environments = new WeakMap<Ledger, Environment>()

function environmentOf(port: Port): Environment {
  const environment = environments.get(port.ledger) ?? {
    data: existsSync(join(port.paths.root, FILE))
      ? (JSON.parse(readDocument(port, FILE)) as EnvironmentData)
      : undefined,
    contributions: new Set(),
  }
  environments.set(port.ledger, environment)
  return environment
}

/** Adds variables to the plugin's processes until the part ends. They replace the spec's, and those added earlier. */
export function addVariables(port: Port, contribution: Contribution): void {
  const { contributions } = environmentOf(port)
  port.ctx.effect(() => {
    contributions.add(contribution)
    return () => contributions.delete(contribution)
  })
}

/** All that a process of the plugin gets, on top of DSH's environment. */
export function variablesFor(port: Port, occasion: Occasion): Variables {
  const { data, contributions } = environmentOf(port)
  const { command = '', agent } = occasion
  const forModule = data && moduleVariables(command, workingDirectoryOf(agent), port.paths.payload, data.modules)
  const isOwn = occasion.kind !== 'shell' || forModule !== undefined || namesPlugin(port, data?.programs ?? [], command)
  const variables: Variables = data
    ? { ...fromSourceHost(port, data, occasion, isOwn), ...fromSpec(port, data, occasion), ...forModule }
    : {}
  for (const contribution of contributions) Object.assign(variables, contribution(occasion, isOwn))
  if (data?.programs.length) {
    // Last on PATH, a plugin's program cannot take the place of the system's.
    variables.PATH = [variables.PATH ?? process.env.PATH, join(port.paths.payload, 'bin')]
      .filter(Boolean)
      .join(delimiter)
  }
  return variables
}

function fromSourceHost(port: Port, data: EnvironmentData, occasion: Occasion, isOwn: boolean): Variables {
  if (occasion.isMinimal) return {}
  const each = (names: string[], value: string | undefined): Variables =>
    value === undefined ? {} : Object.fromEntries(names.map((name) => [name, value]))
  const shared = {
    ...each(data.workspaceVariables, occasion.workspace),
    ...each(data.sessionVariables, occasion.session),
  }
  // All plugins use the same names for their folders, and the shell serves them all.
  if (!isOwn) return shared
  return {
    ...shared,
    ...each(data.rootVariables, port.paths.payload),
    ...each(data.dataVariables, port.paths.data),
    // The installed files are shared with pnpm's store, so Python must write no bytecode beside them.
    PYTHONDONTWRITEBYTECODE: '1',
  }
}

function namesPlugin(port: Port, programs: string[], command: string): boolean {
  if (command.includes(`${port.paths.root}/`) || command.includes(port.rootVariable)) return true
  return command.split(/[\s;&|()`'"]+/).some((word) => programs.includes(word))
}

function fromSpec(port: Port, { set, pass }: EnvironmentData, { kind, workspace }: Occasion): Variables {
  const folders = new Map([
    ['DSH_PLUGIN_ROOT', () => port.paths.payload],
    ['DSH_PLUGIN_DATA', () => port.paths.data],
    ['DSH_PLUGIN_TMP', () => temporaryFolder(port)],
    ['DSH_WORKSPACE', () => workspace],
  ])
  const fill = (text: string): string =>
    text.replaceAll(VALUE_PART, (_part, name: string | undefined, fallback = '') =>
      name === undefined ? '${' : (folders.get(name)?.() ?? (process.env[name] || fill(fallback))),
    )
  const variables = Object.fromEntries(Object.entries(set).map(([name, value]) => [name, fill(value)]))
  for (const name of kind === 'hook' || kind === 'server' ? pass : []) {
    const value = process.env[name]
    if (value !== undefined) variables[name] = value
  }
  return variables
}
