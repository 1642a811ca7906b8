import type { JsonValue } from '@deepseek-ai/dsh-session'
import type { InferArgs, ParameterSchemaSpec, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { defineTool } from '@deepseek-ai/dsh-tools'
import type { Port } from './port.ts'
import { attempt } from './report.ts'

export interface Tool<Parameters extends ParameterSchemaSpec> {
  name: string
  description: string
  /** Each argument's type. A call that does not fit is refused before `run`. */
  parameters: Parameters
  /** Lets DSH run it beside other calls. */
  concurrent?: boolean
  /** A string reaches the model as it is, anything else as JSON. A throw fails the call. */
  run(args: InferArgs<Parameters>, call: ToolRunContext): unknown
}

/** Adds a tool for the model, and returns its undo. Needs `tools`. */
export function addTool<const Parameters extends ParameterSchemaSpec>(port: Port, tool: Tool<Parameters>): () => void {
  return attempt(port, 'tool', tool.name, () =>
    port.ctx.tools.register(
      defineTool({
        name: tool.name,
        description: tool.description,
        parameters: tool.parameters,
        output: {
          schema: { type: 'json' },
          render: (_args, value) => [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
        },
        isConcurrencySafe: () => tool.concurrent ?? false,
        // The round trip drops undefined members, which DSH would refuse.
        execute: async (args, call) => JSON.parse(JSON.stringify((await tool.run(args, call)) ?? null)) as JsonValue,
      }),
    ),
  )
}
