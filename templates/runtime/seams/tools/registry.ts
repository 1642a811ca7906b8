// @releases >=0.2.3-alpha.3
import { createRequire } from 'node:module'
import type { ToolModel } from './host.ts'

// The declarations that we check against predate root registries.
interface Roots {
  setRoot(registry: unknown): () => void
}

/** Each scope selects a root registry. Not run: written from DSH's upgrade guide tool-registry-roots. */
export default {
  fits: (tools) => 'setRoot' in tools,
  callNatively(agent) {
    if (agent.ctx.tools.get('run_code', agent) === undefined) return () => {}
    // An import would stop the plugin on the releases that lack this module.
    const { NativeToolRegistry } = createRequire(import.meta.url)('@deepseek-ai/dsh-tools/pipeline')
    return (agent.ctx.tools as unknown as Roots).setRoot(new NativeToolRegistry())
  },
} satisfies ToolModel
