import assert from 'node:assert/strict'
import { test } from 'node:test'
import { visible } from '../visible.ts'
import { causeIn, replyOf, StartError } from './reply.ts'
import type { Form, Hook } from './types.ts'

test('the cause is the line that names what is missing', () => {
  const node =
    "node:internal/modules/cjs/loader:1404\n  throw err;\n  ^\n\nError: Cannot find module 'yaml'\nRequire stack:\n"
  const esm =
    "node:internal/x:1\n  throw new ERR_MODULE_NOT_FOUND(name);\n\nError [ERR_MODULE_NOT_FOUND]: Cannot find package 'zod'\n"
  const python =
    'Traceback (most recent call last):\n  File "g.py", line 1\nModuleNotFoundError: No module named \'yaml\'\n'
  assert.equal(causeIn(node), "Error: Cannot find module 'yaml'")
  assert.equal(causeIn(esm), "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'zod'")
  assert.equal(causeIn(python), "ModuleNotFoundError: No module named 'yaml'")
  assert.equal(causeIn('\nbash: line 1: uv: command not found\nmore\n'), 'bash: line 1: uv: command not found')
  assert.equal(causeIn(' \n'), undefined)
})

test('plain output fails a hook only where it may hide a decision', () => {
  const fails = (hook: Partial<Hook>, stdout: string): boolean => {
    try {
      replyOf(hook as Hook, { lenient: true } as Form, { exitCode: 0, stdout, stderr: '' })
      return false
    } catch {
      return true
    }
  }
  assert.equal(fails({ moment: 'beforeTool' }, 'checking'), false)
  assert.equal(fails({ moment: 'beforeTool' }, 'checking\n{"decision": "block"}'), true)
  assert.equal(fails({ moment: 'beforeTool', failClosed: true }, 'no'), true)
  assert.equal(fails({ moment: 'beforeTool', failClosed: true }, '\n'), false)
  assert.equal(fails({ moment: 'prompt', failClosed: true }, 'Some context.'), false)
  assert.equal(fails({ moment: 'prompt', failClosed: true }, '{"decision": "block"'), true)
})

test('escape codes stay text', () => {
  assert.equal(visible('a\x1b[2K\r\u202e\x9b\u{e0041}\r\n\tb é'), 'a\\x1b[2K\\x0d\\u{202e}\\x9b\\u{e0041}\n\tb é')
})

test('a script that cannot start is told from one that fails or refuses', () => {
  const ending = (exitCode: number, stderr: string): string => {
    try {
      return replyOf({ moment: 'beforeTool' } as Hook, {} as Form, { exitCode, stdout: '', stderr }).blocked
        ? 'refused'
        : 'ran'
    } catch (error) {
      return error instanceof StartError ? `not started${error.blocked ? ', refused' : ''}` : 'failed'
    }
  }
  assert.equal(ending(127, 'bash: uv: command not found'), 'not started')
  assert.equal(ending(1, "Error: Cannot find module 'yaml'"), 'not started')
  assert.equal(ending(2, "python3: can't open file 'g.py': [Errno 2]"), 'not started, refused')
  assert.equal(ending(1, 'SyntaxError: Unexpected end of JSON input'), 'failed')
  assert.equal(ending(2, 'Not that file.'), 'refused')
  assert.equal(ending(1, '/usr/bin/python3: No module named guard'), 'not started')
  assert.equal(ending(1, 'g.sh: line 2: /p/payload/hooks/lib.sh: No such file or directory'), 'not started')
  assert.equal(ending(0, 'g.sh: line 3: jq: command not found'), 'failed')
  assert.equal(ending(0, 'g.sh: 3: jq: not found'), 'failed')
  assert.equal(ending(0, "Error: Cannot find module 'yaml'"), 'failed')
  assert.equal(ending(0, 'note: config not found'), 'ran')
  assert.equal(ending(2, 'g.sh: line 3: notify: command not found'), 'refused')
})
