import { type ReactElement, useState } from 'react'
import { Command } from './command.tsx'
import styles from './steps.module.css'
import type { Word } from './words.ts'

const SAMPLE = 'owner/repo'

/** The commands that port a plugin, for the source that the user types. */
export function Steps({ t }: { t: (word: Word) => string }): ReactElement {
  const [source, setSource] = useState('')
  const steps: [Word, string][] = [
    ['init', `gen init ${shellWord(source.trim() || SAMPLE)} --dir my-port`],
    ['check', 'gen check my-port'],
    ['install', 'gen install my-port'],
  ]
  return (
    <section className={styles.page}>
      <h2>{t('heading')}</h2>
      <p>{t('about')}</p>
      <p>{t('intro')}</p>
      <label>
        {t('source')}
        <input value={source} placeholder={SAMPLE} onChange={(event) => setSource(event.target.value)} />
      </label>
      <ol>
        {steps.map(([word, command]) => (
          <li key={word}>
            {t(word)}
            <Command line={command} t={t} />
          </li>
        ))}
      </ol>
    </section>
  )
}

/** Quotes a text for a POSIX shell. A leading `~/` stays outside the quotes, where the shell expands it. */
function shellWord(text: string): string {
  if (text === '~' || text === '~/') return text
  if (text.startsWith('~/')) return `~/${shellWord(text.slice(2))}`
  return /^[\w@:./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`
}
