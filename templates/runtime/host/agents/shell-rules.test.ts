import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { commandsOf } from './shell-line.ts'
import { describeRules, whyRefused } from './shell-rules.ts'

const ROOT = '/my plugins/kit'
const PATTERNS = [
  'git log *',
  'git status',
  'pytest*',
  'head *',
  'git push * main',
  './scripts/*',
  'CI=1 npm test',
  'test *',
  'printf *',
  '"%PLUGIN_ROOT%/run.sh" *',
  'date > stamp',
]

const ALLOWED = [
  'git log',
  '  git   log\t-5 HEAD~2^ -- src/*.go 文档.md',
  `git log --format='%h $(x) \`y\` > z; w' --grep="a \\"b\\" \\$c"`,
  `"git" l'o'g`,
  'git status && git log | head -3; pytest\ngit status || pytest-3 -x',
  'git log 2>&1 | head',
  'git log >/dev/null 2> /dev/null',
  'git log \\; rm x',
  'git push origin main',
  './scripts/check.sh now',
  'CI=1 npm test',
  'test -f a',
  `'${ROOT}/run.sh' a`,
  'date > stamp',
]

const REFUSED = [
  '',
  'rm x',
  'git logs',
  'git status -s',
  'git -c core.pager=x log',
  'git push origin next',
  "git push 'origin main'",
  "'git log'",
  ...[';', '&&', '||', '|', '&', '|&', '\n', '\r', '\\\\;'].map((joint) => `git log ${joint} rm x`),
  ...['$(rm x)', '`rm x`', '"$(rm x)"', '"`rm x`"', '"\\\\$(rm x)"', '<(rm x)', '>(rm x)'].map((s) => `git log ${s}`),
  ...['$HOME', '"$HOME"', '$[1]', "$'\\x27'", '{a,b}', '!!', "'open", '"open', '\\', '\0'].map((s) => `git log ${s}`),
  ...['> x', '>> x', '2> x', '&> x', '< x', '<<E\nE', '<<< x', '>& x', '<> x', '>| x'].map((s) => `git log ${s}`),
  ...['>/dev/nullx', '>/dev/null/../x', '2>&1x', '>/dev/null"x"', '3>/dev/null'].map((s) => `git log ${s}`),
  "git log # '\nrm x\n'",
  'git log \\\n; rm x',
  '(git log)',
  '{ git log; }',
  'git() { rm x; }; git log',
  'PAGER=x git log',
  'pytest=1 rm x',
  'CI=2 npm test',
  'env git log',
  'cd /; git log',
  './scripts/../../bin/rm x',
  './scripts/.?/rm x',
  './scripts/*',
  "test -v 'a[$(rm x)]'",
  'printf -v PATH .; git log',
  `${ROOT}/run.sh`,
  'date > stamp; rm x',
  `git log ${'a '.repeat(20_000)}`,
]

test('allows lines whose every command matches', () => {
  for (const line of ALLOWED) assert.equal(whyRefused(PATTERNS, ROOT, line), undefined, line)
})

test('refuses whatever cannot be shown to match', () => {
  for (const line of REFUSED) assert.equal(typeof whyRefused(PATTERNS, ROOT, line), 'string', line)
})

test('says which command was refused, and what may run', () => {
  assert.equal(whyRefused(PATTERNS, ROOT, 'git log | wc -l'), '`wc -l` is not allowed.')
  assert.match(describeRules(PATTERNS, ROOT), /`git log \*`, .*`"\/my plugins\/kit\/run\.sh" \*`/)
})

test('reads words as bash does', { skip: process.platform === 'win32' }, () => {
  const words = String.raw`a\ b 'c\' "d\e\\\"\$" ''x"" "it's" 'say "a"' \'é '' "two${'\n'}lines"`
  const printed = execFileSync('bash', ['-c', `printf '%s\\0' ${words}`], { encoding: 'utf8' })
  assert.deepEqual(commandsOf(words), [printed.split('\0').slice(0, -1)])
})
