import { join } from 'node:path'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import { type Port, pythonOf, runProcess } from 'dshgen/host'
import { readJson } from './files.ts'
import extractor from './pdf_text.py'

const EXTRACTION_MS = 120_000
const FULL_TEXT_LABEL = /^FT[A-Z]+:(\w+)/

/** DSH's `read` opens no PDF. The returned function points a full-text prompt at the report's text instead. */
export function reportReader(
  port: Port,
  call: ToolRunContext,
  work: string,
): (label: string, prompt: string) => Promise<string> {
  // Two reviewers read each report at the same time.
  const texts = new Map<string, Promise<string>>()

  async function extract(id: string, pdf: string): Promise<string> {
    const file = join(work, 'fulltext', `${id}.txt`)
    const { exitCode, stderr, timedOut } = await runProcess(port, {
      argv: [pythonOf(port), '-I', '-c', extractor, pdf, file],
      cwd: work,
      timeoutMs: EXTRACTION_MS,
      signal: call.signal,
      confinedAs: call,
    })
    if (exitCode === 0) return file
    throw new Error(`no text came from ${pdf}: ${timedOut ? 'it took too long' : stderr.trim().split('\n').at(-1)}`)
  }

  return async (label, prompt) => {
    const id = FULL_TEXT_LABEL.exec(label)?.[1]
    if (id === undefined) return prompt
    const reports = readJson(join(work, 'ft_manifest.json')) as { id: string; pdf: string }[]
    const pdf = reports.find((report) => report.id === id)?.pdf
    if (pdf === undefined) throw new Error(`ft_manifest.json has no report ${id}; run prepare_fulltext.py again`)
    const text = texts.get(id) ?? extract(id, pdf)
    texts.set(id, text)
    return prompt.split(pdf).join(await text)
  }
}
