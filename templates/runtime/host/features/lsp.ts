import type { LanguageData } from '../../data.gen.ts'
import { startLsp } from '../../seams/language-servers.ts'
import { reasonOf } from '../ledger.ts'
import { launchOf } from '../mcp/server.ts'
import type { Port } from '../port.ts'
import { addStatus, report } from '../report.ts'

/** The limit of DSH's `lsp` tool. It covers a server's start too, so upstream's time for that is added. */
const QUERY_MS = 60_000
const LONGEST_WAIT_MS = 2 ** 31 - 1

/** A server's process starts with the first query about one of its files. */
export async function mount(port: Port, { servers, releases }: LanguageData): Promise<void> {
  const startupMs = Math.max(...servers.map((server) => server.startupMs ?? 0))
  const add = await startLsp(port, releases, Math.min(QUERY_MS + startupMs, LONGEST_WAIT_MS))
  const states = new Map<string, object>()
  addStatus(port, 'languageServers', () => Object.fromEntries(states))
  for (const server of servers) {
    const { name } = server.process
    try {
      const { command, args, env } = launchOf(port, server.process, { data: port.paths.data, workspace: process.cwd() })
      const credentials = new Map(server.credentials?.map((variable) => [variable, env[variable]]))
      await add(`${port.name}:${name}`, {
        command,
        args,
        env,
        extensionToLanguage: server.extensions,
        initializationOptions: withCredentials(server.initializationOptions, credentials),
        configuration: withCredentials(server.settings, credentials),
        ...(server.shutdownMs && { shutdownTimeoutMs: Math.min(server.shutdownMs, LONGEST_WAIT_MS) }),
      })
      states.set(name, { state: 'on', extensions: Object.keys(server.extensions) })
    } catch (error) {
      states.set(name, { state: 'off', reason: reasonOf(error) })
      report(port, `language server ${name} is off`, error)
    }
  }
}

/** Puts back the credentials that the build took out of a server's options. */
function withCredentials(options: unknown, credentials: Map<string, string | undefined>): unknown {
  return JSON.parse(JSON.stringify(options ?? null), (_key, value: unknown) =>
    typeof value === 'string'
      ? value.replaceAll(/\$\{(\w+)\}/g, (mark, variable: string) => credentials.get(variable) ?? mark)
      : value,
  )
}
