import { type ReactNode, useState } from 'react'
import type { HostState } from '../../channel.ts'
import styles from './card.module.css'
import type { HostLink } from './host-link.ts'
import type { Wording } from './words.ts'

interface Props {
  row: HostState['rows'][number]
  link: HostLink
  wording: Wording
}

/** How the last press ended, and what the row said right after it. */
interface Outcome {
  url?: string
  error?: string
  said: string | undefined
}

/** Shows how something stands, with buttons that act at once. */
export function ActionRow({ row, link, wording: { t, local } }: Props): ReactNode {
  const [busy, setBusy] = useState(false)
  const [latest, setLatest] = useState<Outcome>()
  const outcome = latest?.said === row.text.en ? latest : undefined

  async function press(button: string): Promise<void> {
    if (busy) return
    setBusy(true)
    const result = await link
      .call('press', { row: row.id, button })
      .then(open, (error: Error) => ({ error: error.message }))
    await link.refresh()
    setLatest({ ...result, said: link.getState()?.rows.find(({ id }) => id === row.id)?.text.en })
    setBusy(false)
  }

  return (
    <div className={styles.field} data-action-row={row.id}>
      <div className={`${styles.naming} ${styles.actions}`}>
        <strong>{local(row.label)}</strong>
        {row.buttons.map(({ name, label }) => (
          <button key={name} name={name} type="button" aria-disabled={busy} onClick={() => void press(name)}>
            {local(label)}
          </button>
        ))}
      </div>
      <output className={row.problem ? styles.problem : styles.hint}>{local(row.text)}</output>
      {outcome?.error !== undefined && (
        <p className={styles.problem} role="alert">
          {outcome.error}
        </p>
      )}
      {outcome?.url !== undefined && (
        <a className={styles.hint} href={outcome.url} target="_blank" rel="noreferrer">
          {t('openAgain')}
        </a>
      )}
    </div>
  )
}

/** The address may come from a server, and one of another scheme could run code in this page. */
function open(url: string | undefined): { url?: string } {
  if (url === undefined || !/^https?:\/\//i.test(url)) return {}
  window.open(url, '_blank', 'noopener,noreferrer')
  return { url }
}
