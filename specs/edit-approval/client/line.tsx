import type { ReactNode } from 'react'
import type { Row } from '../reason.ts'
import styles from './panel.module.css'
import type { T } from './words.ts'

const SIGNS = { same: '', removed: '−', added: '+' }

export function Line({ row, t }: { row: Row; t: T }): ReactNode {
  if (row.kind === 'note' || row.kind === 'command') {
    return (
      <tr data-kind={row.kind}>
        <td colSpan={4}>{row.kind === 'note' ? t(row.note) + row.text : row.text || ' '}</td>
      </tr>
    )
  }
  return (
    <tr data-kind={row.kind}>
      <th>{row.before}</th>
      <th>{row.after}</th>
      <th className={styles.sign}>{SIGNS[row.kind]}</th>
      <td>{row.text}</td>
    </tr>
  )
}
