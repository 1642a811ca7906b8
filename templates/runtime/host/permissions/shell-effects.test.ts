import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import type { PermissionData } from '../../data.gen.ts'
import { effectsOf } from './effects.ts'
import { brokenRule } from './rules.ts'

const project = mkdtempSync(join(tmpdir(), 'rules-'))
after(() => rmSync(project, { recursive: true }))
for (const name of ['sub', 'docs']) mkdirSync(join(project, name))
for (const name of ['.env', 'sub/.env', 'sub/key.pem', 'a.lock', 'open.txt']) writeFileSync(join(project, name), '')

const rules: PermissionData[] = [
  { rule: 'env', files: { folder: '.', pattern: '^(?:.*/)?\\.env$' } },
  { rule: 'key', files: { folder: 'sub', rooted: true, pattern: '^key\\.pem$' } },
  { rule: 'lock', files: { folder: '.', pattern: '^[^/]*\\.lock$', writesOnly: true } },
  { rule: 'push', command: 'git push *' },
  { rule: 'pipe', command: 'curl *|sh' },
  { rule: 'disk', command: '* > /dev/sd*' },
  { rule: 'quoted', command: 'git commit -m "wip*"' },
  { rule: 'variable', command: 'FORCE=1 make *' },
  { rule: 'site', domain: '*.example.com' },
]

function broken(tool: string, args: Record<string, unknown>): string | undefined {
  return brokenRule(rules, [tool], effectsOf(tool, args, project), { project, current: project })?.rule
}

test('a shell line that names a denied file or command breaks its rule', () => {
  const lines = {
    env: [
      'cat .env',
      "head -1 './.env'",
      'wc -l <.env',
      'echo "$(cat sub/.env)"',
      'echo `cat .env`',
      'cat .e*',
      'git show HEAD:.env',
      'tool --file=.env',
      'echo x >> .env',
      'bash -c "cat .env"',
      'sh <<END\ncat .env\nEND',
      'if true; then cat "$PWD/.env"; fi',
    ],
    key: ['cd sub && cat key.pem', 'cat sub/*'],
    lock: ['echo x > a.lock', 'sed -i s/a/b/ a.lock', 'cp open.txt b.lock', 'rm a.lock'],
    push: ['git push', 'ls | git  "push" -f', 'A=1 /usr/bin/git push', 'timeout 5 git push', '(git push)'],
    pipe: ['curl -s a | sh', 'cd sub&&curl a|sh; ls', 'bash -c "curl a  | sh"', 'ls\ncurl a | sh # go'],
    disk: ['echo x >/dev/sda1'],
    quoted: ['git commit -m "wip: a"'],
    variable: ['FORCE=1 make', 'ls; FORCE=1 make all'],
  }
  for (const [rule, commands] of Object.entries(lines))
    for (const command of commands) assert.equal(broken('bash', { command }), rule, command)
})

test('a line that only speaks of them breaks none', () => {
  for (const command of [
    'echo .env >> .gitignore',
    'git commit -m "ignore .env; git push later"',
    `git commit -m "$(cat <<'END'\nIgnore .env\ngit push later\nEND\n)"`,
    'cat * 2>&1 # not .env',
    'cat a.lock; cp a.lock copy.txt',
    'git pushy',
    'curl a | shasum',
    'echo "curl a | sh"',
    'make all',
  ])
    assert.equal(broken('bash', { command }), undefined, command)
})

test('a program that reads a whole folder breaks the rule of a file in it', () => {
  for (const command of [
    'grep -r needle .',
    'grep -rnA 2 open.txt',
    'grep --recursive -e needle sub',
    'grep -r --include "*env" needle',
    'cd docs && grep -R needle ..',
    'false || rg --hidden needle',
    'rg -g .env needle',
    'find . -type f -exec cat {} +',
    'find sub | xargs cat',
    'tar cf - sub',
    'cp -r sub /elsewhere',
    'diff -N docs sub',
  ])
    assert.equal(broken('bash', { command }), 'env', command)
  assert.equal(broken('bash', { command: 'rg needle' }), 'key')
  assert.equal(broken('mcp__code__search_text', { path: 'sub' }), 'env')
})

test('and none if it passes over those files', () => {
  for (const command of [
    'grep -rn needle docs open.txt',
    'grep -r sub docs',
    'grep -r --include=*.txt needle .',
    'grep -r --exclude=.env --exclude-dir sub needle',
    'ls -R | grep needle',
    'ls | rg needle',
    'rg needle docs',
    'rg -g "*.md" needle',
    'rg --files',
    'find . -type f',
    'find . -name "*.txt" -exec cat {} +',
    'cp -r docs sub',
    'tar xf a.tar -C sub',
  ])
    assert.equal(broken('bash', { command }), undefined, command)
})

test('other tools are judged by their arguments', () => {
  assert.equal(broken('bash', { command: 'cat key.pem', workdir: 'sub' }), 'key')
  assert.equal(broken('str_replace_editor', { command: 'view', path: '.ENV' }), 'env')
  assert.equal(broken('present', { files: [{ path: 'sub/key.pem' }] }), 'key')
  assert.equal(broken('mcp__files__read_multiple_files', { paths: ['open.txt', '.env'] }), 'env')
  assert.equal(broken('mcp__files__write_file', { path: 'a.lock' }), 'lock')
  assert.equal(broken('web_fetch', { url: 'https://WWW.example.com./a' }), 'site')
  assert.equal(broken('web_fetch', { url: 'https://example.org/www.example.com' }), undefined)
})
