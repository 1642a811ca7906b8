// What DSH's MCP client does besides calling tools. It gained all of this between 0.1.5 and 0.2.1.
import * as client from '@deepseek-ai/dsh-mcp-client'
import type { ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js'
import type { Fields } from '../host/json.ts'
import { fieldsOf } from '../host/json.ts'
import type { Port } from '../host/port.ts'

type Call = (args: Fields, call: ToolRunContext) => Promise<CallToolResult>

export interface ResourceRequest {
  method: 'resources/list' | 'resources/templates/list' | 'resources/read'
  cursor?: string
  uri?: string
}

type ReadResources = (request: ResourceRequest, call: ToolRunContext) => Promise<unknown>

/** Whether DSH's client puts a server's instructions in the system prompt. */
export function passesInstructions(): boolean {
  const sample = { transport: 'stdio', serverName: 'sample', command: 'sample' } as client.Config
  return 'maxInstructionBytes' in client.Config(sample)
}

/** Makes a DSH tool of a server's. Where DSH's client does not export its own way to do that, results are text only. */
export function defineServerTool(port: Port, name: string, tool: Tool, call: Call): ToolDefinition {
  const { description = '', inputSchema, outputSchema } = tool
  const { createMcpToolDefinition: define } = client as {
    createMcpToolDefinition?(ctx: Port['ctx'], options: object): ToolDefinition
  }
  if (define) return define(port.ctx, { name, rawName: tool.name, description, inputSchema, outputSchema, call })
  // serverToolOf reads a tool's real name from the text of an empty result.
  const textOf = ({ content }: CallToolResult): string =>
    content.map((block) => (block.type === 'text' ? block.text : `[${block.type} left out]`)).join('\n') ||
    `(${tool.name} returned no content)`
  return {
    name,
    description,
    parameters: inputSchema,
    output: { schema: {}, render: (_args, value) => [{ type: 'text', text: textOf(value as CallToolResult) }] },
    async execute(args, context) {
      const result = await call(fieldsOf(args), context)
      if (result.isError) throw new Error(textOf(result))
      return result
    },
  }
}

/** Lets DSH's tools for resources reach a server, if this DSH has them. */
export function offerResources(port: Port, server: string, request: ReadResources): void {
  const resources = port.ctx.get('mcpResources') as
    | { register(server: string, provider: { request: ReadResources }): void }
    | undefined
  resources?.register(server, { request })
}
