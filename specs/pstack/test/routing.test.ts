import assert from 'node:assert/strict'
import { test } from 'node:test'
import { choose, effortFor, type Situation } from '../host/choose.ts'
import { classify } from '../host/classify.ts'

const route = (model: string) => ({ id: `p/${model}`, provider: 'p', model, efforts: ['off', 'low', 'high', 'max'] })

function pick(task: string, models: string[], more: Partial<Situation> = {}) {
  const situation = { brief: classify(task), routes: models.map(route), pins: [], seats: new Map(), ...more }
  const choice = choose({ budget: 'large', ...situation })
  return `${choice?.route.model} @ ${choice?.effort}`
}

test('briefs are classified by their cues, the opening first', () => {
  const intents = {
    'Renaming foo to bar.': 'mechanical',
    'Review this fix for the crash.': 'review',
    'Explain the cache.\nDo not fix any bug.': 'writing',
    'Update the address of the prefix.': 'coding',
    'Fix and verify it.': 'debugging',
    'You are a persona.\n\n**Role:** `how explorer`\nFix the crash.': 'research',
    'Role: pirate\nFix the crash.': 'debugging',
  }
  for (const [task, intent] of Object.entries(intents)) assert.equal(classify(task).intent.name, intent, task)
  assert.equal(classify('Fix it.', { forced: 'writing' }).intent.name, 'writing')
})

test('effort follows the budget, the intent and the difficulty, within what is offered', () => {
  const all = ['off', 'low', 'medium', 'high', 'xhigh', 'max']
  assert.equal(effortFor(classify('Implement it.'), 'large', all), 'xhigh')
  assert.equal(effortFor(classify('Fix the subtle deadlock.'), 'unlimited', all), 'max')
  assert.equal(effortFor(classify('A trivial rename.'), 'small', all), 'low')
  assert.equal(effortFor(classify('A trivial rename.'), 'small', ['off', 'high']), 'high')
  assert.equal(effortFor(classify('Implement it.'), 'large', ['off']), undefined)
})

test('models are classed by whole words, and a tie keeps the order of the pool', () => {
  assert.equal(pick('Rename x.', ['gemini-3', 'v4-pro', 'v4-flash']), 'v4-flash @ low')
  assert.equal(pick('Audit it.', ['v4-flash', 'gemini-3']), 'gemini-3 @ high')
  assert.equal(pick('Audit it.', ['b', 'a']), 'b @ high')
})

test('a pin wins while it is in the pool, and an effort that it lacks is replaced', () => {
  const models = ['v4-flash', 'v4-pro']
  assert.equal(pick('Rename x.', models, { pins: [{ route: 'p/v4-pro', effort: 'max' }] }), 'v4-pro @ max')
  assert.equal(pick('Rename x.', models, { pins: [{ route: 'p/v4-pro', effort: 'xhigh' }] }), 'v4-pro @ low')
  assert.equal(pick('Rename x.', models, { pins: [{ route: 'p/gone' }] }), 'v4-flash @ low')
})
