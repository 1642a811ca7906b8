import { StateDot, type StateDotState } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactElement } from 'react'
import type { RunEntry, WorkerEntry, Workflow } from '../workflow.ts'
import styles from './panel.module.css'
import type { T } from './words.ts'

type Status = (RunEntry | WorkerEntry | Workflow)['status']

const DOTS: Record<Status, StateDotState> = {
  active: 'ongoing',
  running: 'ongoing',
  solved: 'done',
  verified: 'done',
  done: 'done',
  pass: 'done',
  yes: 'done',
  no: 'done',
  stopped: 'warning',
  cancelled: 'warning',
  interrupted: 'warning',
  stale_problem: 'warning',
  discarded_after_solution: 'warning',
  rejected: 'error',
  fail: 'error',
  failed: 'error',
  write_conflict: 'error',
}

export function Dot({ status }: { status: Status }): ReactElement {
  return <StateDot state={DOTS[status]} />
}

export function Badge({ t, status }: { t: T; status: Status }): ReactElement {
  return (
    <span className={styles.badge} data-status={status}>
      <Dot status={status} />
      {t(status)}
    </span>
  )
}
