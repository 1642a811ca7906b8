import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { DEFAULT_INHERITED_ENV_VARS, StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js'
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js'
import type { Fields } from '../json.ts'
import { reasonOf } from '../ledger.ts'
import type { Port } from '../port.ts'
import { callTool, listTools } from './requests.ts'
import type { Launch } from './server.ts'
import { atMost } from './states.ts'

/** All that a bound server inherits of DSH's environment. */
const INHERITED = `PATH HOME USERPROFILE LOCALAPPDATA APPDATA SystemRoot SYSTEMROOT WINDIR COMSPEC PATHEXT
  TEMP TMP TMPDIR LANG LC_ALL LC_CTYPE TZ`.split(/\s+/)
/** The SDK kills a process 4 s after asking it to end. Past this, only a grandchild can be holding its pipes. */
const EXIT_WAIT_MS = 6000

/** One process of a server. */
export class Connection {
  /** Set once the process must not get another call. */
  broken = false
  private readonly client: Client
  private readonly launch: Launch
  private readonly connectMs: number
  private exited: Promise<void> = Promise.resolve()
  private lastWords = ''

  constructor(port: Port, launch: Launch) {
    this.connectMs = Number(port.settings.values.connectTimeoutMs)
    this.client = new Client({ name: port.package, version: port.version })
    this.launch = launch
  }

  async open(): Promise<void> {
    const timeout = this.connectMs
    const { command, args, cwd, env } = this.launch
    // The SDK adds variables of its own choice, unless they are given as undefined.
    const inherited = Object.fromEntries([
      ...DEFAULT_INHERITED_ENV_VARS.map((name) => [name, undefined]),
      ...INHERITED.map((name) => [name, process.env[name]]),
    ]) as Record<string, string>
    const transport = new StdioClientTransport({ command, args, cwd, env: { ...inherited, ...env }, stderr: 'pipe' })
    transport.stderr?.on('data', (chunk: Buffer) => {
      this.lastWords = (this.lastWords + chunk.toString()).slice(-1000)
    })
    this.exited = new Promise((resolve) => {
      this.client.onclose = () => {
        this.broken = true
        resolve()
      }
    })
    await this.client.connect(transport, { timeout }).catch((error: unknown) => {
      this.broken = true
      throw new Error(`it did not start: ${this.explain(error, timeout)}`)
    })
  }

  get instructions(): string | undefined {
    return this.client.getInstructions()
  }

  list(): Promise<Tool[]> {
    return listTools(this.client, this.connectMs)
  }

  async call(name: string, args: Fields, signal: AbortSignal, timeout: number): Promise<CallToolResult> {
    signal.throwIfAborted()
    try {
      return await callTool(this.client, name, args, signal, timeout)
    } catch (error) {
      const answered =
        error instanceof McpError &&
        error.code !== ErrorCode.RequestTimeout &&
        error.code !== ErrorCode.ConnectionClosed
      // Without an answer, the server may still be working on the call, so its state is unknown.
      if (!answered) this.broken = true
      throw new Error(signal.aborted ? 'the call was cancelled' : this.explain(error, timeout))
    }
  }

  /** Resolves once the process is gone. */
  async close(): Promise<void> {
    this.broken = true
    await atMost(EXIT_WAIT_MS, Promise.allSettled([this.client.close(), this.exited]))
  }

  private explain(error: unknown, timeout: number): string {
    const code = error instanceof McpError ? error.code : undefined
    if (code === ErrorCode.RequestTimeout) return `no answer came within ${timeout} ms`
    if (code !== ErrorCode.ConnectionClosed) return this.launch.redact(reasonOf(error))
    const lastWords = this.launch.redact(this.lastWords).trim().slice(-500)
    return `its process ended${lastWords && `, saying: ${lastWords}`}`
  }
}
