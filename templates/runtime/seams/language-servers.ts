// DSH's support for language servers is three packages that DSH itself does not install: the `lsp` service, the `lsp`
// tool, and a provider that runs a server over stdio. A package that needs them depends on them.
import { readFile } from 'node:fs/promises'
import type { Context, Fiber, Plugin } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import { reasonOf } from '../host/ledger.ts'
import type { Port } from '../host/port.ts'

const SERVICE = '@deepseek-ai/dsh-lsp'
const TOOL = '@deepseek-ai/dsh-tool-lsp'
const PROVIDER = '@deepseek-ai/dsh-lsp-stdio'

/** A server, in the provider's terms. */
export interface LanguageServer {
  command: string
  args: string[]
  env: Record<string, string>
  extensionToLanguage: Record<string, string>
  initializationOptions: unknown
  configuration: unknown
  shutdownTimeoutMs?: number
}

/** There can be one service and one tool, so all generated packages share them. Later ones read this too. */
const SHARED = Symbol.for('dshgen.lsp')
const everywhere = globalThis as { [SHARED]?: { users: number; fibers: Fiber[] } | undefined }

/**
 * Gives the model the `lsp` tool for as long as the part lasts, and returns a function that adds a server to it.
 * `releases` are those to name if the packages do not load.
 */
export async function startLsp(
  port: Port,
  releases: string[],
  timeoutMs: number,
): Promise<(id: string, server: LanguageServer) => Promise<void>> {
  const loading = Promise.all([import(SERVICE) as Promise<Loaded>, importMended(TOOL), importMended(PROVIDER)])
  const [service, tool, provider] = await loading.catch((error: unknown) => {
    throw new Error(
      `language servers need DSH ${releases.join(' or ')}, and their packages do not load in this one (${reasonOf(error)})`,
    )
  })
  const { ctx } = port
  const shared = everywhere[SHARED] ?? {
    users: 0,
    fibers: [
      ...(hasRow(ctx, SERVICE) ? [] : [ctx.root.plugin(service.default ?? service)]),
      ...(hasRow(ctx, TOOL) ? [] : [ctx.root.plugin(tool, { timeoutMs })]),
    ],
  }
  everywhere[SHARED] = shared
  shared.users++
  ctx.effect(() => async () => {
    if (--shared.users > 0) return
    everywhere[SHARED] = undefined
    await Promise.all(shared.fibers.map((fiber) => fiber.dispose()))
  })
  for (const fiber of shared.fibers) await fiber
  return async (id, server) => {
    const fiber = ctx.plugin(provider, { servers: { [id]: server } })
    try {
      await fiber
    } catch (error) {
      await fiber.dispose()
      throw error
    }
  }
}

type Loaded = Plugin & { default?: Plugin }

const MOVED_IMPORT = 'import { assertNever } from "@deepseek-ai/dsh-llm";'
const STAND_IN = 'const assertNever = (value) => { throw new Error("unexpected " + JSON.stringify(value)) };'
const IMPORTED_NAME = /(?<=^import .* from )"(.+)"(?=;$)/gm

/**
 * The tool and the provider are one file each, and import a helper that left dsh-llm in DSH 0.1.2. So they are loaded
 * from their text, with that line replaced. A loader hook could do it too, but would run for every plugin's modules.
 */
async function importMended(name: string): Promise<Loaded> {
  const url = import.meta.resolve(name)
  const text = (await readFile(new URL(url), 'utf8'))
    .replace(MOVED_IMPORT, STAND_IN)
    // A module that is no file can import only by address.
    .replaceAll(IMPORTED_NAME, (_quoted, imported: string) => JSON.stringify(import.meta.resolve(imported)))
  return await import(`data:text/javascript,${encodeURIComponent(`${text}\n//# sourceURL=${url}`)}`)
}

/** The user may have mounted the package in the profile. */
function hasRow(ctx: Context, name: string): boolean {
  return [...(ctx.get('loader')?.entries() ?? [])].some((row) => row.options.name === name && !row.disabled)
}
