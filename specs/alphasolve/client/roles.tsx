import type { ReactElement, ReactNode } from 'react'
import type { RunEntry } from '../workflow.ts'
import type { Item } from './outline.ts'
import styles from './panel.module.css'
import { Dot } from './status.tsx'
import type { T } from './words.ts'

export interface Shared {
  t: T
  open(sessionId: string): void
}

/** One chip for each role's run. A verifier's ends in its judge's verdict. */
export function Roles({ items, ...shared }: Shared & { items: Item[] }): ReactElement {
  const { t } = shared
  return (
    <ul className={styles.roles}>
      {items.map(({ run, judge }) => (
        <li key={run.id} data-helper={run.callerId !== undefined}>
          <Transcript {...shared} run={run}>
            <Dot status={(judge ?? run).status} />
            {t(run.role)}
            <small>{progressOf(t, run)}</small>
            {run.status !== 'done' && run.status !== 'running' && <em>{t(run.status)}</em>}
          </Transcript>
          {judge && (
            <Transcript {...shared} run={judge}>
              <em>{t(judge.status === 'running' ? 'judge' : judge.status)}</em>
            </Transcript>
          )}
        </li>
      ))}
    </ul>
  )
}

function progressOf(t: T, { status, sessionId, steps }: RunEntry): string {
  if (status === 'running' && sessionId === undefined) return t('queued')
  return steps === 1 ? t('oneStep') : t('steps', { count: steps })
}

function Transcript({ t, open, run, children }: Shared & { run: RunEntry; children: ReactNode }): ReactElement {
  const { sessionId, role, status } = run
  return (
    <button
      type="button"
      data-role={role}
      data-status={status}
      title={t('transcript', { role: t(role), status: t(status) })}
      disabled={sessionId === undefined}
      onClick={() => sessionId && open(sessionId)}
    >
      {children}
    </button>
  )
}
