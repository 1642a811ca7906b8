// @releases >=0.2.1-rc.3 <0.2.3-alpha.3
import { createRequire } from 'node:module'
import type { ToolModel } from './host.ts'

// The declarations that we check against predate executors.
interface Executors {
  setExecutor(executor: unknown): () => void
}

/** Each scope selects an executor. Not run: written from DSH's upgrade guide tool-executor-plugins. */
export default {
  fits: (tools) => 'setExecutor' in tools,
  callNatively(agent) {
    if (agent.ctx.tools.get('run_code', agent) === undefined) return () => {}
    // An import would stop the plugin on the releases that lack this package.
    const { NativeToolExecutor } = createRequire(import.meta.url)('@deepseek-ai/dsh-tool-executor-native')
    return (agent.ctx.tools as unknown as Executors).setExecutor(new NativeToolExecutor(agent.ctx))
  },
} satisfies ToolModel
