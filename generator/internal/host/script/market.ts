// Reads a market index with DSH's own reader, which throws on the first fault. Prints "read" if this DSH has one.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

interface Reader {
  parseMarketIndex(index: unknown, url: string): unknown
}

const [nodeModules = '', index = ''] = process.argv.slice(2)

function findReader(): string | undefined {
  try {
    return createRequire(join(nodeModules, '@deepseek-ai/dsh/package.json')).resolve(
      '@deepseek-ai/dsh-plugin-market-index',
    )
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return undefined
    throw error
  }
}

const path = findReader()
if (path) {
  const reader: Reader = await import(pathToFileURL(path).href)
  reader.parseMarketIndex(JSON.parse(readFileSync(index, 'utf8')), pathToFileURL(index).href)
  console.log('read')
}
