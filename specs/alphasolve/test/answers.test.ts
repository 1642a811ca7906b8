import assert from 'node:assert/strict'
import { test } from 'node:test'
import { mentionsAlphaSolve } from '../host/activation/preflight.ts'
import { clip } from '../host/text.ts'
import { judgement, proposedName, solvesProblem } from '../host/worker/answers.ts'

test('only a plain pass passes', () => {
  for (const answer of ['pass', '**Pass**.', 'Verdict: PASS']) assert.equal(judgement(answer), 'pass', answer)
  for (const answer of ['', 'fail', 'pass or fail', 'bypassed', 'It does not pass.', 'pass, though step 2 failed']) {
    assert.equal(judgement(answer), 'fail', answer)
  }
})

test('a solution needs a yes and no other verdict', () => {
  assert.equal(solvesProblem('So:\n**Solves original problem:** Yes'), 'yes')
  for (const answer of [
    'yes',
    'Solves original problem: no',
    'Solves original problem: yes\nSolves original problem: no',
  ]) {
    assert.equal(solvesProblem(answer), 'no', answer)
  }
})

test('a proposed name is one safe file name', () => {
  assert.equal(proposedName('I suggest:\n`odd-square-8.md`\n'), 'odd-square-8')
  for (const answer of ['', '../up', 'a/b', 'Two Words', 'index', 'nul', 'x'.repeat(81)]) {
    assert.equal(proposedName(answer), undefined, answer)
  }
})

test('the word counts in any case and script, but not in a path or a tool name', () => {
  for (const text of ['AlphaSolve', '用alphasolve求解', '/alphasolve go', 'Try ALPHASOLVE.']) {
    assert.ok(mentionsAlphaSolve(text), text)
  }
  for (const text of [
    'alphasolver',
    'open .alphasolve',
    'specs/alphasolve/port.yaml',
    'cd ~/code/alphasolve',
    'alphasolve_wait',
  ]) {
    assert.ok(!mentionsAlphaSolve(text), text)
  }
})

test('clipping keeps both ends and whole characters', () => {
  assert.equal(clip('short', 5), 'short')
  assert.equal(clip('ab𝑥 middle 𝑦cd', 6), 'ab\n[…]\ncd')
})
