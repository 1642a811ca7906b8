import { createHash } from 'node:crypto'
import { mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JsonValue } from '@deepseek-ai/dsh-session'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js'
import { nameServerTool } from '../../seams/server-tools.ts'
import type { Fields } from '../json.ts'
import { fieldsOf, firstText, parseFields } from '../json.ts'
import { reasonOf } from '../ledger.ts'
import { realPath } from '../paths.ts'
import type { Port } from '../port.ts'
import { attempt } from '../report.ts'
import { Connection } from './connection.ts'
import { Pool } from './pool.ts'
import { answerProcessProbe } from './probe.ts'
import { showInstructions } from './section.ts'
import type { Binding, Server } from './server.ts'
import { launchOf, offers } from './server.ts'
import type { States } from './states.ts'

export type BoundServer = Server & { session: Binding }

/** Mounts a server that has a process for each session. Its tools are listed by one more, which ends at once. */
export async function bound(port: Port, server: BoundServer, states: States): Promise<void> {
  const { values } = port.settings
  const data = firstText(values.dataDir) ?? join(port.paths.home, 'plugin-data', server.session.data)
  const connect = (workspace: string): Connection => new Connection(port, launchOf(port, server, { data, workspace }))
  const pool = new Pool({ size: Number(values.maxSessions), idleMs: Number(values.idleTimeoutMs) }, connect)
  port.ctx.effect(() => () => pool.unload())
  port.ctx.on('agent/disposed', ({ agent }) => pool.release(agent.id))
  answerProcessProbe(port, server, connect)
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 })
    const { listed, instructions } = await survey(connect(data))
    const tools = listed.filter((tool) => offers(server, tool.name))
    showInstructions(port, server, () => instructions)
    for (const tool of tools) {
      const definition = definitionOf(server, tool, pool, server.timeoutMs ?? Number(values.toolCallTimeoutMs))
      nameServerTool(definition.name, { server: server.name, tool: tool.name })
      attempt(port, 'tool', definition.name, () => port.ctx.tools.register(definition))
    }
    states.on(server, () => ({ tools: tools.length, processes: pool.size, data }))
  } catch (error) {
    states.off(server, error)
  }
}

async function survey(connection: Connection): Promise<{ listed: Tool[]; instructions: string | undefined }> {
  try {
    await connection.open()
    return { listed: await connection.list(), instructions: connection.instructions }
  } finally {
    await connection.close()
  }
}

function definitionOf(server: BoundServer, tool: Tool, pool: Pool<Connection>, timeout: number): ToolDefinition {
  const { session: binding } = server
  const isShown = (name: string): boolean => !Object.hasOwn(binding.arguments, name)
  const shown = (fields: Fields): Fields => Object.fromEntries(Object.entries(fields).filter(([name]) => isShown(name)))
  const { properties = {}, required = [] } = tool.inputSchema
  return {
    // Model providers refuse a request that has a tool with any other character in its name.
    name: (server.prefix + tool.name).replaceAll(/[^\w-]/g, '_').slice(0, 64),
    description: tool.description ?? '',
    parameters: { ...tool.inputSchema, properties: shown(properties), required: required.filter(isShown) },
    output: {
      schema: {},
      render: (_args, value) => [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
    },
    isConcurrencySafe: () => tool.annotations?.readOnlyHint === true,
    async execute(args, { agent, signal }) {
      if (!agent) throw new Error(`${tool.name} can only be called in a session`)
      const workspace = workspaceOf(agent)
      const trusted = { id: binding.idPrefix + createHash('sha256').update(agent.id).digest('hex'), workspace }
      const filled = Object.entries(binding.arguments).flatMap(([name, source]) =>
        source !== 'none' && Object.hasOwn(properties, name) ? [[name, trusted[source]] as const] : [],
      )
      const given = { ...shown(fieldsOf(args)), ...Object.fromEntries(filled) }
      const result = await pool
        .run(agent.id, workspace, signal, (connection) => connection.call(tool.name, given, signal, timeout))
        .catch((error: unknown) => Promise.reject(new Error(`MCP server ${server.name}: ${reasonOf(error)}`)))
      return resultOf(result, binding)
    },
  }
}

function workspaceOf(agent: Agent): string {
  const { cwd } = agent.session.header
  if (!cwd || !statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error('this session has no workspace')
  return realPath(cwd)
}

function resultOf({ content, structuredContent, isError }: CallToolResult, { structured }: Binding): JsonValue {
  const text = content.map((block) => (block.type === 'text' ? block.text : `[${block.type} left out]`)).join('\n')
  const fields = structured ? (structuredContent ?? parseFields(text)) : undefined
  if (isError || fields?.ok === false) {
    const { code, message } = fieldsOf(fields?.error)
    throw new Error(`${firstText(code) ?? 'MCP_TOOL_ERROR'}: ${firstText(message) ?? text}`)
  }
  return (fields as JsonValue | undefined) ?? text
}
