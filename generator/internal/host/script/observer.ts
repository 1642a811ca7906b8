// A plugin that lets the harness see inside DSH and act there. It injects nothing, so that it loads even when
// another row does not.
import { randomUUID } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { format } from 'node:util'
import type { Context, Message } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-user-approval'
import { answer, type Call } from './answer.ts'
import { control, type Params } from './control.ts'

interface Config {
  /** The harness's own server. */
  harness: string
  journal: string
  /** The harness's process id. */
  owner: number
}

export const name = 'gen-observer'

export function apply(ctx: Context, config: Config): void {
  recordLogs(ctx, config.journal)
  forwardApprovals(ctx, config.harness)
  serve(ctx, config.harness)
  endWithOwner(config.owner)
}

function post(url: string, body: unknown): Promise<Response> {
  return fetch(url, { method: 'POST', body: JSON.stringify(body) })
}

function recordLogs(ctx: Context, journal: string): void {
  const record = ({ type, name: logger, args, fiber }: Message): void => {
    if (type !== 'warn' && type !== 'error') return
    const text = format(...args.map((arg: unknown) => (arg instanceof Error ? String(arg) : arg)))
    const row = fiber?.deref()?.entry?.options.name
    appendFileSync(journal, `${JSON.stringify({ level: type, row, logger, text })}\n`)
  }
  ctx.logger.buffer.forEach(record)
  // The root context outlives this row, so what plugins log while they unload is recorded too. Cordis 4.2 hides the
  // root.
  const outermost = 'root' in ctx ? ctx.root : (ctx as Context)
  outermost.logger.exporter({ levels: { default: 3 }, export: record })
}

function forwardApprovals(ctx: Context, harness: string): void {
  ctx.on(
    'approval/request',
    async ({ agent, toolName, reason }, next) => {
      const response = await post(`${harness}/approval`, { session: agent.id, tool: toolName, reason })
      const allowed = (await response.json()) as boolean | null
      if (allowed === null) return next()
      return allowed ? 'allowed-once' : 'rejected'
    },
    { prepend: true },
  )
}

function serve(ctx: Context, harness: string): void {
  const secret = `/${randomUUID()}`
  const methods = control(ctx)
  const server = createServer((request, response) => {
    if (request.url !== secret) {
      response.writeHead(404).end()
      return
    }
    json(request)
      .then(async (call) => response.end(JSON.stringify(await answer(methods, call as Call<Params>))))
      .catch((error: unknown) => response.end(JSON.stringify({ error: String(error) })))
  })
  server.listen(0, '127.0.0.1', () => {
    const { port } = server.address() as AddressInfo
    post(`${harness}/listening`, `http://127.0.0.1:${String(port)}${secret}`).catch(() => server.close())
  })
  ctx.effect(() => () => {
    server.close()
    server.closeAllConnections()
  })
}

/** DSH has a process group of its own, so nothing else would end it if the harness were killed. */
function endWithOwner(owner: number): void {
  const timer = setInterval(() => {
    try {
      process.kill(owner, 0)
    } catch {
      clearInterval(timer)
      process.kill(process.pid, 'SIGTERM')
    }
  }, 1000).unref()
}
