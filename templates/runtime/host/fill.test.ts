import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { explainInput, fill, fillPiece, piecesOf } from './fill.ts'

const PIECES = [
  '$&',
  '$$',
  '$1',
  '$`',
  "'",
  '"',
  '\\',
  ' ',
  '\n',
  '{{gen:root}}',
  '{{gen:run}}',
  '文',
  'a',
  '$(x)',
  ';',
]

function* seededTexts(count: number) {
  let state = 7
  const next = (bound: number) => {
    state = (state * 48271) % 2147483647
    return state % bound
  }
  for (let i = 0; i < count; i++) yield Array.from({ length: 1 + next(8) }, () => PIECES[next(PIECES.length)]).join('')
}

const given = (input?: string, root = '/r') => ({
  root,
  input,
  data: '/d',
  workspace: '/w',
  session: 's',
  effort: 'high',
})
const printed = (script: string) => execFileSync('bash', ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1)

test('input and root are inserted verbatim and never rescanned', () => {
  for (const text of seededTexts(2000)) {
    assert.equal(fill('<{{gen:input}}|{{gen:root}}>', given(text, text)), `<${text}|${text}>`)
  }
})

test('a quoted phrase is one word', () => {
  const words = (input: string) => fill('{{gen:word-0=a}}|{{gen:word-1=b}}|{{gen:word-2=c}}', given(input))
  assert.equal(words(`--until="all done" --say='a b' c`), '--until=all done|--say=a b|c')
  assert.equal(words(String.raw`"say \"hi\" now" "C:\dir\" x`), String.raw`say "hi" now|C:\dir\|x`)
  assert.equal(words(`don't 5" a=b`), `don't|5"|a=b`)
})

test('a name in capitals takes the value of its key', () => {
  const filled = (input: string) => fill('{{gen:word-0=FILE}}|{{gen:word-1=FOCUS}}', given(input))
  assert.equal(filled('FOCUS="error paths" FILE=a.go'), 'a.go|error paths')
  assert.equal(filled('FOCUS=speed'), '|speed')
  assert.equal(filled('a.go speed'), 'a.go|speed')
})

test('quoted values reach a real shell unchanged', () => {
  const texts = [...seededTexts(100)]
  const script = [
    `printf '%s\\0' "{{gen:root-dq}}" '{{gen:root-sq}}' {{gen:input-arg}} "{{gen:input-dq}}" '{{gen:input-sq}}'`,
    `IFS= read -rd '' v <<END\n{{gen:input-doc}}\nEND\nprintf '%s\\0' "\${v%?}"`,
    `IFS= read -rd '' v <<'END'\n{{gen:input-rawdoc}}\nEND\nprintf '%s\\0' "\${v%?}"`,
  ].join('\n')
  assert.deepEqual(
    printed(texts.map((text) => fillPiece(script, given(text, text))).join('\n')),
    texts.flatMap((text) => Array<string>(7).fill(text)),
  )
})

test('input that is a whole argument gives one for each word', () => {
  const script = fillPiece(`printf '%s\\0' {{gen:input-args}} {{gen:word-9-args=9}}`, given('"a b" --n ;x $(y)'))
  assert.deepEqual(printed(script), ['a b', '--n', ';x', '$(y)'])
})

test('input that cannot be quoted is refused', () => {
  assert.equal(fillPiece('$(({{gen:input-plain}}))', given('12')), '$((12))')
  assert.throws(() => fillPiece('$(({{gen:input-plain}}))', given('a[$(x)]')), /cannot quote/)
  assert.throws(() => fillPiece("cat <<'END'\n{{gen:input-rawdoc}}\nEND", given('a\nEND\nx')), /here-document/)
})

test('words follow quotes, and a missing one leaves only a numbered placeholder', () => {
  const text = '{{gen:word-1=1}}|{{gen:word-0=0}}|{{gen:word-2=2}}|{{gen:word-3=3}}|{{gen:word-3=tag}}'
  assert.equal(fill(text, given(`it's "a b" 'c'`)), "a b|it's|c|$3|")
})

test('without input the placeholders stay, and are explained', () => {
  const text = '{{gen:word-0=env}} {{gen:run}}ls {{gen:input-args}}{{gen:end}} {{gen:file}}a.md{{gen:end}}'
  assert.equal(fill(text, given()), '$env (run first) `ls <arguments>` @a.md')
  assert.match(explainInput(text), /`\$env` stands for argument 1.*`<arguments>`/)
})

test('an escaped lookalike comes back as it was written', () => {
  assert.equal(fill('{{gen:open}}root}} {{other}}', given()), '{{gen:root}} {{other}}')
  assert.equal(piecesOf('{{gen:open}}run}}x{{gen:open}}end}}').length, 1)
})
