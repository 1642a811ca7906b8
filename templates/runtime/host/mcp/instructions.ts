import { scrubbedParentEnv } from '@deepseek-ai/dsh-subprocess'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { passesInstructions } from '../../seams/mcp-client.ts'
import { reasonOf } from '../ledger.ts'
import { report } from '../report.ts'
import type { Run } from './link.ts'
import { showInstructions } from './section.ts'

const WAIT_MS = 15_000

/** An earlier DSH's client drops a server's instructions, so a short connection of ours asks for them. */
export async function instructions({ port, server, launch }: Run): Promise<void> {
  if (passesInstructions()) return
  const { command, args, cwd, env, url, headers } = launch
  const client = new Client({ name: port.package, version: port.version })
  const close = port.ctx.effect(() => () => client.close())
  const transport = url
    ? new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } })
    : new StdioClientTransport({ command, args, cwd, env: { ...scrubbedParentEnv(), ...env }, stderr: 'ignore' })
  try {
    await client.connect(transport, { timeout: WAIT_MS })
    const text = client.getInstructions()
    showInstructions(port, server, () => text)
  } catch (error) {
    report(port, `MCP server ${server.name} runs without its instructions`, launch.redact(reasonOf(error)))
  } finally {
    void close()
  }
}
