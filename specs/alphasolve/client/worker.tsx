import type { ReactElement } from 'react'
import type { RunEntry, WorkerEntry } from '../workflow.ts'
import { Markdown } from './markdown.tsx'
import { roundsOf } from './outline.ts'
import styles from './panel.module.css'
import { Roles, type Shared } from './roles.tsx'
import { Badge } from './status.tsx'

interface Props extends Shared {
  worker: WorkerEntry
  number: number
  runs: RunEntry[]
  expanded: boolean
}

export function WorkerCard({ worker, number, runs, expanded, ...shared }: Props): ReactElement {
  const { t } = shared
  return (
    <details className={styles.card} open={expanded} data-worker={worker.id}>
      <summary>
        <strong>{t('worker', { number })}</strong>
        <span className={styles.instruction} title={worker.instruction}>
          {worker.instruction}
        </span>
        <Badge t={t} status={worker.status} />
      </summary>
      {worker.statement && (
        <div className={styles.result}>
          <Markdown t={t} text={worker.statement} />
          {worker.path && <code>{worker.path}</code>}
        </div>
      )}
      {worker.reason && <p className={styles.reason}>{worker.reason}</p>}
      {roundsOf(runs, worker.id).map(({ number: round, items }) => (
        <div className={styles.round} key={round ?? 'promotion'}>
          <h4>{round === undefined ? t('promotion') : t('round', { number: round })}</h4>
          <Roles {...shared} items={items} />
        </div>
      ))}
    </details>
  )
}
