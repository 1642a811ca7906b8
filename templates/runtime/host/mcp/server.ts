import { mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import type { BindingData as Binding, LoginData, ServerData as Server } from '../../data.gen.ts'
import { nodeProgram } from '../../seams/node.ts'
import { spellingsOf } from '../../seams/server-tools.ts'
import { variablesFor } from '../environment.ts'
import { realPath } from '../paths.ts'
import type { Port } from '../port.ts'
import { findProgram } from '../program.ts'
import { isListed } from '../wildcard.ts'

export type { Binding, Server }

/** A server with its variables filled in. */
export interface Launch {
  command: string
  args: string[]
  env: Record<string, string>
  cwd: string
  url: string
  headers: Record<string, string>
  login: LoginData
  /** Takes the values of the user's variables out of a message. */
  redact(text: string): string
}

export interface Folders {
  data: string
  workspace: string
}

const VARIABLE = /\$\{([\w-]+?)(?::-([^{}]*))?\}/g
/** Shorter values are more likely to be words of the message than secrets. */
const SHORTEST_REDACTED = 6

/** Fills in a server's variables, or throws, naming all that are unset. An empty variable counts as unset. */
export function launchOf(port: Port, server: Server, { data, workspace }: Folders): Launch {
  // Some servers start only if their first argument is their module's real path.
  const root = realPath(port.paths.payload)
  const own = new Map(
    Object.entries({ DSH_PLUGIN_ROOT: root, DSH_PLUGIN_DATA: data, DSH_WORKSPACE: workspace, HOME: homedir() }),
  )
  const unset = new Set<string>()
  const used = new Map<string, string>()
  const expand = (text = ''): string =>
    text.replaceAll(VARIABLE, (_mark, name: string, fallback: string | undefined) => {
      if (name === 'DSH_PLUGIN_DATA') mkdirSync(data, { recursive: true, mode: 0o700 })
      const setting = port.settings.variable(name)
      const given = own.has(name) ? undefined : (setting ?? process.env[name]) || undefined
      if (setting === undefined && given !== undefined && given.length >= SHORTEST_REDACTED) used.set(given, name)
      const value = own.get(name) ?? given ?? fallback
      if (value === undefined) unset.add(name)
      return value ?? ''
    })
  const expandAll = (values: Record<string, string> = {}): [string, string][] =>
    Object.entries(values).map(([name, value]) => [name, expand(value)])

  const given = variablesFor(port, { kind: 'server', workspace, isMinimal: server.session !== undefined })
  const launch = {
    command: expand(server.command),
    args: (server.args ?? []).map((arg) => expand(arg)),
    env: { ...given, ...Object.fromEntries(expandAll(server.env)) },
    cwd: server.cwd ? resolve(root, expand(server.cwd)) : workspace,
    url: expand(server.url),
    // An optional token that is not set leaves nothing to send.
    headers: Object.fromEntries(expandAll(server.headers).filter(([, value]) => !/^(?:Bearer)?\s*$/.test(value))),
    login: Object.fromEntries(expandAll({ ...server.login })),
    redact: (text: string) =>
      [...used].reduce(
        (rest, [value, name]) => rest.replaceAll(value, () => `\${${name}}`),
        port.settings.redact(text),
      ),
  }
  if (unset.size > 0) throw new Error(port.settings.explainUnset([...unset]))
  return { ...launch, command: programOf(launch.command) }
}

function programOf(command: string): string {
  if (command === 'node') return nodeProgram()
  if (command !== '' && !/[\\/]/.test(command) && !findProgram(command)) throw new Error(`${command} is not on PATH`)
  return command
}

/** Whether upstream's settings let a tool be used. */
export function offers({ name: server, only, except = [] }: Server, tool: string): boolean {
  return (only === null || only.includes(tool)) && !spellingsOf({ server, tool }).some((name) => isListed(except, name))
}

/** How long a call of one of the server's tools may take. */
export function timeoutOf(server: Server): number {
  return server.timeoutMs ?? 60_000
}
