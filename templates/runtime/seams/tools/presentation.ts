// @releases <0.2.2-rc.1
import type { ToolModel } from './host.ts'

/** The tools service itself presents the tools, in a mode that each scope can set. */
export default {
  fits: (tools) => 'presentAs' in tools,
  callNatively: (agent) => agent.ctx.tools.presentAs('native'),
} satisfies ToolModel
