import type { SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import type { Port } from '../host/port.ts'

/** The command line that runs `argv` under the policy. Needs `sandbox`. */
export async function confineCommand(port: Port, argv: string[], policy: SandboxPolicy): Promise<string[]> {
  // From DSH 0.1.6 the answer is a promise.
  return (await port.ctx.sandbox.confine(argv, policy)).argv
}
