import type { HookRequest } from '../../../data.gen.ts'
import { parseFields } from '../../json.ts'
import { reasonOf } from '../../ledger.ts'
import type { Bridge } from '../bridge.ts'
import { ScriptError } from '../reply.ts'
import { inTime, MOST_BYTES } from '../run.ts'
import { wholeEnvironment } from '../stripped.ts'
import type { Run } from '../types.ts'

/** Runs hooks of the type http: the input is posted, and the response's body is the answer. */
export function http(bridge: Bridge): void {
  bridge.intercept(async (run, next) => {
    const { hook, form, scene } = run
    const { request } = hook
    if (!request) return await next(run)
    // gen verify sets this, so that trying a package calls no other machine.
    if (process.env.GEN_NO_REMOTE_SERVERS) return {}
    const body = bridge.port.settings.redact(await inTime(run, (signal) => post(request, run, signal))).trim()
    const json = body === '' ? {} : parseFields(body)
    if (!json) throw new ScriptError('its response is not a JSON object')
    return form.verdict(hook, { blocked: false, json, plain: undefined, stderr: '' }, scene.call)
  })
}

async function post(request: HookRequest, run: Run, signal: AbortSignal): Promise<string> {
  const response = await fetch(addressOf(request, run), {
    method: 'POST',
    headers: headersOf(request, run),
    body: JSON.stringify(run.input),
    // Only the address that the spec lists may get the conversation and the headers.
    redirect: 'manual',
    signal,
  }).catch((error: Error) => {
    throw new Error(`it could not be reached: ${reasonOf(error.cause ?? error)}`)
  })
  if (!response.ok) {
    await response.body?.cancel()
    throw new Error(`it answered with the status ${response.status}`)
  }
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    size += chunk.length
    if (size > MOST_BYTES) throw new Error(`its response is over ${MOST_BYTES >> 20} MiB`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

/** gen import puts a variable in place of a credential here. The build refuses one in the host's name. */
function addressOf({ url, variables = [] }: HookRequest, { env }: Run): string {
  const values = wholeEnvironment(env)
  return url.replaceAll(/\$\{(\w+)\}/g, (mark, name: string) =>
    variables.includes(name) ? (values[name] ?? '') : mark,
  )
}

function headersOf({ headers: templates = {}, variables = [] }: HookRequest, { env }: Run): Headers {
  const values = wholeEnvironment(env)
  const fill = (_mark: string, braced?: string, bare = ''): string => {
    const name = braced ?? bare
    return variables.includes(name) ? (values[name] ?? '') : ''
  }
  const headers = new Headers({ 'Content-Type': 'application/json' })
  for (const [name, template] of Object.entries(templates)) {
    try {
      headers.set(name, template.replaceAll(/\$(?:\{(\w+)\}|([A-Za-z_]\w*))/g, fill))
    } catch {
      // Node's own message quotes the value, which may be a credential.
      throw new Error(`its header ${name} holds a character that HTTP does not allow`)
    }
  }
  return headers
}
