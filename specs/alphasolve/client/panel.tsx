import type { CallHost } from 'dshgen/client'
import { type ReactElement, useState } from 'react'
import type { PanelCalls, Workflow } from '../workflow.ts'
import { roundsOf } from './outline.ts'
import styles from './panel.module.css'
import { messageOf, useWorkflow } from './poll.ts'
import { Roles, type Shared } from './roles.tsx'
import { Badge } from './status.tsx'
import type { T } from './words.ts'
import { WorkerCard } from './worker.tsx'

/** Older workers that have ended start folded. */
const RECENT_WORKERS = 3

interface Props {
  t: T
  sessionId: string
  call: CallHost<PanelCalls>
  openTranscript(childId: string): Promise<void>
}

export function Panel({ t, sessionId, call, openTranscript }: Props): ReactElement {
  const { loaded, workflow, error } = useWorkflow(call, sessionId)
  const [openError, setOpenError] = useState<string>()
  const open = (childId: string): void => {
    openTranscript(childId).catch((reason: unknown) => setOpenError(messageOf(reason)))
  }
  return (
    <section className={styles.panel} aria-label={t('title')}>
      {error && <p role="alert">{t('unreachable', { reason: error })}</p>}
      {openError && <p role="alert">{t('noTranscript', { reason: openError })}</p>}
      {workflow && <Overview t={t} open={open} workflow={workflow} />}
      {loaded && !workflow && (
        <div className={styles.empty}>
          <h3>{t('empty')}</h3>
          <p>{t('start')}</p>
        </div>
      )}
    </section>
  )
}

function Overview({ workflow, ...shared }: Shared & { workflow: Workflow }): ReactElement {
  const { t } = shared
  const { status, capacity, workers, runs } = workflow
  const running = workers.filter((worker) => worker.status === 'running').length
  const support = roundsOf(runs, undefined)[0]?.items
  const cards = workers.map((worker, at) => {
    const expanded = worker.status === 'running' || at >= workers.length - RECENT_WORKERS
    return <WorkerCard {...shared} key={worker.id} worker={worker} number={at + 1} runs={runs} expanded={expanded} />
  })
  return (
    <>
      <header aria-live="polite">
        <Badge t={t} status={status} />
        {status === 'active' && <span>{t('load', { running, capacity })}</span>}
        <span>{t('kept', { count: workers.filter((worker) => worker.path).length })}</span>
      </header>
      {workers.length === 0 ? <p>{t('noWorkers')}</p> : cards.reverse()}
      {support && (
        <details className={styles.card}>
          <summary>
            <strong>{t('support')}</strong>
            <span className={styles.instruction}>{support.length}</span>
            {support.some((item) => item.run.status === 'running') && <Badge t={t} status="running" />}
          </summary>
          <Roles {...shared} items={support} />
        </details>
      )}
    </>
  )
}
