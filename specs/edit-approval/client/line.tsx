import type { ReactNode } from 'react'
import type { Row } from '../reason.ts'
import styles from './panel.module.css'
import type { T } from './words.ts'

export function Line({ row: { before, after, text }, t }: { row: Row; t: T }): ReactNode {
  if (!before && !after) {
    const [, count] = /^ ⋯ (\d+) more$/.exec(text) ?? []
    return (
      <tr data-kind={text.startsWith('$ ') ? 'command' : 'note'}>
        <td colSpan={4}>{count ? t('more', { count }) : text}</td>
      </tr>
    )
  }
  const [kind, sign] = before && after ? ['same', ''] : before ? ['removed', '−'] : ['added', '+']
  return (
    <tr data-kind={kind}>
      <th>{before}</th>
      <th>{after}</th>
      <th className={styles.sign}>{sign}</th>
      <td>{text}</td>
    </tr>
  )
}
