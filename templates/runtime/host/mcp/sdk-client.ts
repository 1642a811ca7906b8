import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport, SseError } from '@modelcontextprotocol/sdk/client/sse.js'
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js'
import { ResultSchema, ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js'
import { defineServerTool, offerResources } from '../../seams/mcp-client.ts'
import { dshNameOf, nameServerTool } from '../../seams/server-tools.ts'
import { reasonOf } from '../ledger.ts'
import { attempt } from '../report.ts'
import { Refused, Unreachable } from './faults.ts'
import type { Run } from './link.ts'
import type { Account } from './login/account.ts'
import { LoginNeeded } from './login/account.ts'
import { callTool, listTools } from './requests.ts'
import { showInstructions } from './section.ts'
import { offers, timeoutOf } from './server.ts'
import { atMost } from './states.ts'

const CONNECT_MS = 30_000
/** A stream that ends sooner is not opened again at once, or a server that drops each one would be called in a loop. */
const SHORTEST_STREAM_MS = 5000

/** Uses a remote server through the official SDK, and gives the model what DSH's own client would. */
export class SdkClient {
  private readonly run: Run
  private readonly sse: boolean
  private readonly account: Account | undefined
  private client: Client | undefined
  private ready: Promise<Client> | undefined
  private unregister: (() => void)[] = []
  /** Why the last request failed. The SDK's SSE transport keeps only the message. */
  private fault: Error | undefined
  private ended = false

  constructor(run: Run, transport: 'streamable' | 'sse', account?: Account) {
    this.run = run
    this.sse = transport === 'sse'
    this.account = account
  }

  async start(): Promise<void> {
    const { port, server } = this.run
    port.ctx.effect(() => () => {
      this.ended = true
      return this.client?.close()
    })
    const client = await this.connection()
    showInstructions(port, server, () => this.client?.getInstructions())
    if (client.getServerCapabilities()?.resources === undefined) return
    offerResources(port, server.name, ({ method, ...params }, { signal }) =>
      this.use((current) => current.request({ method, params }, ResultSchema, { signal, timeout: timeoutOf(server) })),
    )
  }

  private connection(): Promise<Client> {
    this.ready ??= this.open()
    return this.ready
  }

  private async open(): Promise<Client> {
    const { port, launch } = this.run
    const client = new Client({ name: port.package, version: port.version })
    this.client = client
    this.fault = undefined
    const options = { requestInit: { headers: launch.headers }, fetch: this.fetch }
    const url = new URL(launch.url)
    const transport = this.sse ? new SSEClientTransport(url, options) : new StreamableHTTPClientTransport(url, options)
    // After a failed listing, the last list of tools still serves.
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => this.registerTools(client).catch(() => {}))
    try {
      // The SDK's own limit does not cover the wait for an SSE server's first event.
      await atMost(CONNECT_MS, client.connect(transport))
      if (!client.getServerVersion()) throw new Unreachable(`no answer came within ${CONNECT_MS / 1000} s`)
      await this.registerTools(client)
    } catch (error) {
      await client.close()
      throw this.fault ?? refusalOf(error)
    }
    const opened = Date.now()
    client.onerror = (error) => {
      // An SSE session ends with its stream. The SDK would open another, and never initialize it.
      if (!(error instanceof SseError) || this.client !== client) return
      if (Date.now() - opened < SHORTEST_STREAM_MS) this.run.fail(new Unreachable('its stream ended'))
      else this.reconnect(client).catch(() => {})
    }
    return client
  }

  private readonly fetch: FetchLike = async (url, init) => {
    const send = (given?: RequestInit): Promise<Response> =>
      fetch(url, given).catch((error: unknown) =>
        Promise.reject(init?.signal?.aborted ? error : new Unreachable(error)),
      )
    try {
      return await (this.account ? this.account.authorize(this.run.launch, send, init) : send(init))
    } catch (error) {
      if (error instanceof LoginNeeded || error instanceof Unreachable) this.fault = error
      throw error
    }
  }

  private async registerTools(client: Client): Promise<void> {
    const { port, server } = this.run
    const tools = (await listTools(client, CONNECT_MS)).filter(({ name }) => offers(server, name))
    if (this.ended || this.client !== client) return
    for (const unregister of this.unregister) unregister()
    this.unregister = tools.map((tool) => {
      const origin = { server: server.name, tool: tool.name }
      const definition = defineServerTool(port, dshNameOf(origin), tool, (args, { signal }) =>
        this.use((current) => callTool(current, tool.name, args, signal, timeoutOf(server))),
      )
      nameServerTool(definition.name, origin)
      return attempt(port, 'tool', definition.name, () => port.ctx.tools.register(definition))
    })
  }

  /** Replaces a connection that broke, once for all the calls that were using it. If that fails, the server is off. */
  private async reconnect(broken: Client): Promise<Client> {
    if (this.ended) throw new Error('it was turned off')
    if (this.client === broken) {
      this.run.dropped()
      this.ready = this.open()
      void broken.close()
    }
    try {
      return await this.connection()
    } catch (error) {
      this.run.fail(error)
      throw error
    }
  }

  private async use<Result>(request: (client: Client) => Promise<Result>): Promise<Result> {
    const { server, launch, fail } = this.run
    try {
      const client = await this.connection()
      return await request(client).catch(async (error: unknown) => {
        // A server that has forgotten the session has not acted on the request. After any other fault it may have.
        if (error instanceof StreamableHTTPError && error.code === 404) return request(await this.reconnect(client))
        if (error instanceof Unreachable) await this.reconnect(client)
        throw error
      })
    } catch (error) {
      if (error instanceof LoginNeeded && error.endsConnection) fail(error)
      const reason = launch.redact(reasonOf(error))
      throw new Error(`MCP server ${server.name}: ${this.account?.redact(reason) ?? reason}`)
    }
  }
}

function refusalOf(error: unknown): Error {
  const reason = reasonOf(error).slice(0, 500)
  if (error instanceof Unreachable) return error
  const status = error instanceof StreamableHTTPError || error instanceof SseError ? error.code : undefined
  return status !== undefined && status >= 400 ? new Refused(status, reason) : new Error(reason)
}
