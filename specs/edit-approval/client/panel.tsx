import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Fragment, type ReactNode, useEffect, useState } from 'react'
import { useBorrowedFocus } from './focus.ts'
import { Line } from './line.tsx'
import styles from './panel.module.css'
import type { Outcome, Pending } from './pending.ts'
import type { T } from './words.ts'

/** The next question appears where the last one was, and the second click of a double-click must not answer it. */
const UNANSWERABLE_MS = 700
/** The page stalls on many more rows than this at once. */
const ROWS_AT_ONCE = 2000

/** Stands in for DSH's approval panel, which would run the diff's lines together. */
export function Panel({ pending, t }: { pending: Pending; t: T }): ReactNode {
  const { tool, subject, change, rows } = pending.question
  const [open, setOpen] = useState(true)
  const [state, setState] = useState<'new' | 'asking' | 'answered' | 'failed'>('new')
  const [shown, setShown] = useState(ROWS_AT_ONCE)
  useEffect(() => {
    const timer = window.setTimeout(() => setState('asking'), UNANSWERABLE_MS)
    return () => window.clearTimeout(timer)
  }, [])
  const disabled = state === 'new' || state === 'answered'
  // The panel takes the focus, never a button: a key that was meant for the composer must not answer.
  const panel = useBorrowedFocus()
  const answer = (outcome: Outcome): void => {
    setState('answered')
    shieldOtherPanels()
    pending.answer(outcome).catch(() => setState('failed'))
  }
  // biome-ignore lint/suspicious/noArrayIndexKey: the rows never move.
  const lines = rows.slice(0, shown).map((row, index) => <Line key={index} row={row} t={t} />)
  return (
    <div className={styles.seat} data-approval-key={pending.key}>
      <section ref={panel} className={styles.panel} tabIndex={-1} aria-label={t('waiting')}>
        <p className={styles.waiting}>{t('waiting')}</p>
        <header className={styles.headline}>
          <span className={styles.verb}>{change ? t(change.operation) : tool}</span>
          <strong>{breakable(subject)}</strong>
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
            {rows.length > shown && (
              <button type="button" className={styles.more} onClick={() => setShown(shown + ROWS_AT_ONCE)}>
                {t('more', { count: rows.length - shown })}
              </button>
            )}
          </section>
        )}
        <footer className={styles.answers}>
          <span role="alert">{state === 'failed' && t('failed')}</span>
          <Button variant="outline" disabled={disabled} onClick={() => answer('rejected')}>
            {t('reject')}
          </Button>
          <Button variant="primary" disabled={disabled} onClick={() => answer('allowed-once')}>
            {t('allow')}
          </Button>
        </footer>
      </section>
    </div>
  )
}

/** Lets a long path wrap between its folders, which a browser would not do, and not in the middle of a name. */
function breakable(path: string): ReactNode {
  return path.split(/(?<=[/\\])/).map((part, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts never move.
    <Fragment key={index}>
      {part}
      <wbr />
    </Fragment>
  ))
}

/** The next question may be in DSH's own panel, as when an approved call widens the sandbox. */
function shieldOtherPanels(): void {
  const swallow = (click: Event): void => {
    if ((click.target as Element).closest('[data-approval-key]')) click.stopPropagation()
  }
  addEventListener('click', swallow, { capture: true, signal: AbortSignal.timeout(UNANSWERABLE_MS) })
}
