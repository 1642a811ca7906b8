import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { TestContext } from 'node:test'
import { Workspace } from '../host/store/workspace.ts'

/** A workspace with these files, which goes when the test ends. */
export function workspaceWith(t: TestContext, files: Record<string, string> = {}): Workspace {
  const root = mkdtempSync(join(tmpdir(), 'alphasolve '))
  t.after(() => rmSync(root, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  return new Workspace(root)
}
