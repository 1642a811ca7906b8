import assert from 'node:assert/strict'
import { test } from 'node:test'
import { decisionsIn, modelLabels } from '../host/screening/answers.ts'

test('decisions are found among remarks, and the last set counts', () => {
  const text = 'The form is {"decisions": [...]}.\n```json\n{ "decisions": [{"why": "a ]} b"}] }\n```\nDone {}.'
  assert.deepEqual(decisionsIn(text), [{ why: 'a ]} b' }])
})

test('an answer without whole decisions is refused', () => {
  for (const text of ['', 'I cannot read the file.', '{"decisions": [{"id": "R1"}'])
    assert.throws(() => decisionsIn(text), /did not answer/)
})

test('a label names every model of its role in this revision, and admits an unknown one', () => {
  const answers = [
    { label: 'A:b001@new', model: 'small' },
    { label: 'A:b002@new', model: 'large' },
    { label: 'A:b001@old', model: 'retired' },
    { label: 'QC:q001@new' },
  ]
  const { A, QC } = modelLabels(answers, ['A:b002@new'])
  assert.equal(A, 'large and small')
  assert.match(QC ?? '', /^\[TO COMPLETE/)
})
