import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import type { SubprocessHandle } from '@deepseek-ai/dsh-subprocess'
import { confineCommand, type Port, pythonOf, reasonOf } from 'dshgen/host'

const DIAGNOSTIC_BYTES = 2000

export interface Reply {
  stdout: string
  stderr: string
  result: string
  truncated: boolean
  sympyVersion: string
}

interface Interpreter {
  child: SubprocessHandle
  lines: AsyncIterator<string>
}

/** One Python session in DSH's read-only sandbox. It starts on first use, and again after a timeout or a crash. */
export class Kernel {
  readonly #port: Port
  #interpreter: Interpreter | undefined

  constructor(port: Port) {
    this.#port = port
  }

  /** One call at a time. */
  async execute(code: string, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted()
    this.#interpreter ??= await this.#start()
    const { child, lines } = this.#interpreter
    const { pythonTimeoutMs } = this.#port.config
    let late = false
    const terminate = (): void => child.terminate()
    const timer = setTimeout(() => {
      late = true
      terminate()
    }, pythonTimeoutMs)
    signal.addEventListener('abort', terminate)
    try {
      signal.throwIfAborted()
      child.stdin?.write(`${JSON.stringify({ code })}\n`)
      const line = await Promise.race([lines.next(), child.done])
      if (!('value' in line) || line.done || late)
        throw new Error(late ? `it ran past ${pythonTimeoutMs} ms` : 'it ended')
      return JSON.parse(line.value) as Reply
    } catch (error) {
      await this.stop()
      const said = child.collected.stderr?.readFrom(0).text.trim() ?? ''
      throw new Error(`Python gave no answer, and its variables are gone: ${reasonOf(error)}. ${said}`.trim())
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', terminate)
    }
  }

  async stop(): Promise<void> {
    const child = this.#interpreter?.child
    this.#interpreter = undefined
    child?.terminate()
    await child?.done.catch(() => {})
  }

  async #start(): Promise<Interpreter> {
    const { ctx, config, paths } = this.#port
    const script = join(paths.payload, 'python', 'kernel.py')
    const cwd = dirname(script)
    // Code may read every folder on Python's path. -E ignores PYTHONPATH, which could name the user's project.
    const command = [pythonOf(this.#port), '-E', '-B', script, String(config.pythonMaxOutputChars)]
    const child = ctx.subprocess.spawn({
      argv: await confineCommand(this.#port, command, { mode: 'read-only', workspaceRoot: cwd }),
      cwd,
      stdio: { stdin: 'pipe', stdout: 'pipe', stderr: { maxBytes: DIAGNOSTIC_BYTES } },
      graceMs: config.pythonGraceMs,
    })
    if (!child.stdin || !child.stdout) throw new Error('DSH gave Python no pipes')
    // Writing to an interpreter that has died fails here; `execute` reports it when no answer comes.
    child.stdin.on('error', () => {})
    return { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() }
  }
}
