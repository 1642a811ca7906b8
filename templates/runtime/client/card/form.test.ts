import assert from 'node:assert/strict'
import { test } from 'node:test'
import type { Field, Value } from '../../field.ts'
import { type Row, rowsOf } from './form.ts'

function rowOf(field: Omit<Field, 'name'>, saved: Value, draft?: string): Row | undefined {
  const snapshot = { status: 'ready', value: { x: saved }, base: {}, writable: true } as const
  return rowsOf([{ ...field, name: 'x' }], snapshot, new Map(draft === undefined ? [] : [['x', draft]]))[0]
}

test('a number is held to its type and its bounds, and a blank means the default', () => {
  const meaning = (draft: string) => rowOf({ type: 'integer', default: 3, min: 1, max: 9 }, 5, draft)?.value
  assert.deepEqual(['1', ' 9 ', ''].map(meaning), [1, 9, 3])
  for (const draft of ['0', '10', '1.5', 'two', 'Infinity']) assert.equal(meaning(draft), undefined, draft)
})

test('the same value in other words is not a change', () => {
  assert.equal(rowOf({ type: 'number', default: 0 }, 0.5, '.50')?.unsaved, false)
  assert.equal(rowOf({ type: 'list', default: [] }, ['a'], 'a\n\n')?.unsaved, false)
  assert.equal(rowOf({ type: 'string', default: '' }, 'a', 'a ')?.unsaved, true)
})

test('a list that the card cannot show exactly is left alone', () => {
  const row = rowOf({ type: 'list', default: [] }, ['ends in a space ', 'two\nlines'])
  assert.equal(row?.unsaved, false)
  assert.deepEqual(row?.value, ['ends in a space ', 'two\nlines'])
})

test('a secret is trimmed, and a blank leaves it as it is', () => {
  const field = { type: 'secret', default: '' } as const
  assert.equal(rowOf(field, '', ' key\t')?.value, 'key')
  assert.equal(rowOf(field, '', ' ')?.unsaved, false)
})
