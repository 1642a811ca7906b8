import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { test } from 'node:test'
import { candidateAccess, fileDenial } from '../host/roles/access.ts'
import { loadSettings, routeOf } from '../host/store/settings.ts'
import { refuseLinkedFolders } from '../host/store/state.ts'
import { workspaceWith } from './folder.ts'

const DEFAULTS = { capacity: 2, detailedTrace: true, models: {} }

test('a later settings file wins, role by role', (t) => {
  const workspace = workspaceWith(t, {
    home: '{"capacity": 4, "detailedTrace": false, "models": {"verifier": {"model": "a"}, "judge": {"model": "a"}}}',
    project:
      '\uFEFF{"capacity": 3, "models": {"verifier_citation": {"model": "b"}, "judge": {"reasoningEffort": "off"}}}',
  })
  const settings = loadSettings(
    DEFAULTS,
    ['home', 'absent', 'project'].map((name) => workspace.absolute(name)),
  )
  assert.deepEqual([settings.capacity, settings.detailedTrace], [3, false])
  assert.deepEqual(
    (['verifier_stepwise', 'verifier_citation', 'judge', 'generator'] as const).map((role) => routeOf(settings, role)),
    [{ model: 'a' }, { model: 'b' }, { reasoningEffort: 'off' }, {}],
  )
})

test('a bad settings file is refused by file and key', (t) => {
  const faults = {
    '[]': /must be an object/,
    '{"capacity": 1.5}': /whole number/,
    '{"detailedTrace": null}': /true or false/,
    '{"models": {"verifer": {}}}': /unknown key "verifer"/,
    '{"models": {"judge": {"model": ""}}}': /models\.judge\.model/,
    '{"models": {"judge": {"provider": "p"}}}': /needs a model/,
    '{': /config\.json: /,
  }
  for (const [text, message] of Object.entries(faults)) {
    const file = workspaceWith(t, { 'config.json': text }).absolute('config.json')
    assert.throws(() => loadSettings(DEFAULTS, [file]), { reason: 'invalid_config', message })
  }
})

test('a role is held to real paths, relative or absolute', (t) => {
  const workspace = workspaceWith(t, { 'problem.md': '', 'knowledge/a.md': '', 'knowledge-2/a.md': '' })
  symlinkSync(workspaceWith(t).root, workspace.absolute('knowledge/away'))
  const denial = (path: unknown) => fileDenial(workspace, candidateAccess('reviser', 'w'), 'read', { file_path: path })
  const own = 'unverified_propositions/prop-w/proposition.md'
  for (const path of ['knowledge/a.md', './knowledge//a.md', own, workspace.absolute(own)]) {
    assert.equal(denial(path), undefined, path)
  }
  for (const path of [
    '',
    7,
    'knowledge-2/a.md',
    'knowledge/away/a.md',
    'knowledge\\..\\problem.md',
    'C:a.md',
    '\\a.md',
    'a\0.md',
    workspace.absolute('problem.md'),
    workspace.absolute('knowledge/away/a.md'),
  ]) {
    assert.match(denial(path) ?? '', /^Denied/, String(path))
  }
})

test("a relative path starts from the role's working directory", (t) => {
  const workspace = workspaceWith(t, { 'knowledge/a.md': '', 'sub/knowledge/a.md': '' })
  const [access, args] = [candidateAccess('reviser', 'w'), { file_path: 'knowledge/a.md' }]
  assert.match(fileDenial(workspace, access, 'read', args, workspace.absolute('sub')) ?? '', /^Denied/)
})

test('a folder of ours that is a link is refused', (t) => {
  const workspace = workspaceWith(t)
  refuseLinkedFolders(workspace)
  symlinkSync(workspaceWith(t).root, workspace.absolute('.alphasolve'))
  assert.throws(() => refuseLinkedFolders(workspace), { reason: 'workspace_unsafe' })
})
