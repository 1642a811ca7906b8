import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import { useBorrowedFocus } from './focus.ts'
import { Line } from './line.tsx'
import styles from './panel.module.css'
import type { Outcome, Pending } from './pending.ts'
import type { T } from './words.ts'

/** Stands in for DSH's approval panel, which would run the diff's lines together. */
export function Panel({ pending, t }: { pending: Pending; t: T }): ReactNode {
  const { tool, subject, change, rows } = pending.question
  const [open, setOpen] = useState(true)
  const [state, setState] = useState<'asking' | 'answered' | 'failed'>('asking')
  // The panel takes the focus, never a button: a key that was meant for the composer must not answer.
  const panel = useBorrowedFocus()
  const answer = (outcome: Outcome): void => {
    setState('answered')
    pending.answer(outcome).catch(() => setState('failed'))
  }
  // biome-ignore lint/suspicious/noArrayIndexKey: the rows never move.
  const lines = rows.map((row, index) => <Line key={index} row={row} t={t} />)
  return (
    <div className={styles.seat} data-approval-key={pending.key}>
      <section ref={panel} className={styles.panel} tabIndex={-1} aria-label={t('waiting')}>
        <p className={styles.waiting}>{t('waiting')}</p>
        <header className={styles.headline}>
          <span className={styles.verb}>{change ? t(change.operation) : tool}</span>
          <strong>{subject}</strong>
          {change && (
            <span className={styles.counts}>
              <span data-kind="added">+{change.added}</span> <span data-kind="removed">−{change.removed}</span>
            </span>
          )}
          {change && rows.length > 0 && (
            <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
              {t(open ? 'hide' : 'show')}
            </button>
          )}
        </header>
        {open && rows.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          <section className={styles.details} tabIndex={0} aria-label={t('details')}>
            <table className={styles.rows}>
              <tbody>{lines}</tbody>
            </table>
          </section>
        )}
        <footer className={styles.answers}>
          <span role="alert">{state === 'failed' && t('failed')}</span>
          <Button variant="outline" disabled={state === 'answered'} onClick={() => answer('rejected')}>
            {t('reject')}
          </Button>
          <Button variant="primary" disabled={state === 'answered'} onClick={() => answer('allowed-once')}>
            {t('allow')}
          </Button>
        </footer>
      </section>
    </div>
  )
}
