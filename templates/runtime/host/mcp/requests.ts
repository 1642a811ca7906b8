import type { Client } from '@modelcontextprotocol/sdk/client/index.js'
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js'
import type { Fields } from '../json.ts'

/** Lists every page of a server's tools. `timeout` is for all of them. */
export async function listTools(client: Client, timeout: number): Promise<Tool[]> {
  const tools: Tool[] = []
  if (client.getServerCapabilities()?.tools === undefined) return tools
  const signal = AbortSignal.timeout(timeout)
  let cursor: string | undefined
  do {
    signal.throwIfAborted()
    const page = await client.listTools(cursor ? { cursor } : {}, { timeout })
    tools.push(...page.tools)
    cursor = page.nextCursor
  } while (cursor)
  return tools
}

/** The SDK tells the server when the call is cancelled or times out. */
export async function callTool(
  client: Client,
  name: string,
  args: Fields,
  signal: AbortSignal,
  timeout: number,
): Promise<CallToolResult> {
  // The SDK never removes its listener, so it would cancel a finished call when the turn is cancelled.
  const cancel = new AbortController()
  const forward = (): void => cancel.abort(signal.reason)
  signal.throwIfAborted()
  signal.addEventListener('abort', forward)
  try {
    return (await client.callTool({ name, arguments: args }, undefined, {
      signal: cancel.signal,
      timeout,
    })) as CallToolResult
  } finally {
    signal.removeEventListener('abort', forward)
  }
}
