import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Queue } from '../host/curator/queue.ts'
import { Wiki } from '../host/curator/wiki.ts'
import { workspaceWith } from './folder.ts'

const ERRORS = 'knowledge/common-errors.md'
const PAPER = 'knowledge/references/paper.md'

test('only a final review adds error patterns, and at most fifteen', async (t) => {
  const workspace = workspaceWith(t, { [ERRORS]: '- one\n- two\n' })
  const digesting = new Wiki(workspace, { mayAddErrors: false })
  const reviewing = new Wiki(workspace, { mayAddErrors: true })
  await assert.rejects(digesting.edit(ERRORS, 'two', 'two\n- three'), /final review/)
  await digesting.write(ERRORS, '- merged\n')
  await reviewing.write(ERRORS, '- pattern\n'.repeat(15))
  await assert.rejects(reviewing.write(ERRORS, '- pattern\n'.repeat(16)), /at most 15/)
  await assert.rejects(reviewing.delete(ERRORS), /keeps its name/)
})

test('the wiki counts changes itself, and takes a replacement literally', async (t) => {
  const workspace = workspaceWith(t)
  const wiki = new Wiki(workspace, { mayAddErrors: false })
  await wiki.write('knowledge/a.md', '---\nmodification_count: 40\n---\n\n# Old\n')
  await wiki.edit('knowledge/a.md', 'Old', '$$x$&')
  assert.equal(workspace.read('knowledge/a.md'), '---\nmodification_count: 2\n---\n\n# $$x$&\n')
})

test('reference text can be split but not changed or lost', async (t) => {
  const workspace = workspaceWith(t, { [PAPER]: 'one\r\ntwo\nthree' })
  const wiki = new Wiki(workspace, { mayAddErrors: false })
  await assert.rejects(wiki.edit(PAPER, 'one', '1'), /reference text/)
  await assert.rejects(wiki.delete(PAPER), /reference text/)
  await assert.rejects(wiki.relocate(PAPER, 'knowledge/paper.md'), /out of/)
  await assert.rejects(wiki.relocate(PAPER, 'knowledge/references/index.md'), /out of/)
  const second = { name: 'b.md', start_line: 3 }
  await assert.rejects(wiki.splitReference(PAPER, [{ name: 'a.md', start_line: 2 }, second]), /rise from 1/)
  await assert.rejects(wiki.splitReference(PAPER, [{ name: 'b.md', start_line: 1 }, second]), /its own/)
  await wiki.splitReference(PAPER, [{ name: 'a.md', start_line: 1 }, second])
  assert.deepEqual(
    wiki.list('knowledge').map((path) => workspace.read(path)),
    ['one\r\ntwo\n', 'three'],
  )
})

test('the queue outlives its process, and gives up on a task at the third failure', async (t) => {
  const workspace = workspaceWith(t)
  for (let count = 0; count < 4; count++)
    await new Queue(workspace).add('digest', { role: 'reviser', text: `${count}` })
  const seen: string[] = []
  for (let queue = new Queue(workspace); queue.next; queue = new Queue(workspace)) {
    const text = queue.traceOf(queue.next)?.text ?? queue.next.kind
    seen.push(text)
    await (text === '1' ? queue.fail(queue.next) : queue.finish(queue.next))
  }
  assert.deepEqual(seen, ['0', '1', '1', '1', '2', '3', 'health_check'])
})
