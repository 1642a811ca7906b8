import { type ReactNode, useId } from 'react'
import type { HostState } from '../../channel.ts'
import styles from './card.module.css'
import { labelOf } from './control.tsx'
import { type Draft, REMOVAL, type Row } from './form.ts'
import { paragraph, type Wording } from './words.ts'

interface Props {
  row: Row
  host: HostState | undefined
  wording: Wording
  onChange(draft: Draft): void
}

/** A secret can be replaced or removed. The page only ever learns whether there is one. */
export function SecretRow({ row: { field, draft }, host, wording, onChange }: Props): ReactNode {
  const id = useId()
  const { t, local } = wording
  const source = host?.sources[field.name]
  const isSaved = source === 'user'
  const disabled = host === undefined || host.noStore !== undefined
  const remove = (): void => {
    onChange(REMOVAL)
    // The button is about to be removed, which would lose the focus.
    document.getElementById(id)?.focus()
  }
  const placeholder = draft === REMOVAL ? t('secretRemoved') : t(isSaved ? 'secretReplace' : 'secretEnter')
  return (
    <div className={styles.field}>
      <div className={styles.naming}>
        <label htmlFor={id}>{labelOf(field, wording)}</label>
        {isSaved && <span className={styles.badge}>{t('secretSaved')}</span>}
        {source === 'nowhere' && <span className={styles.badge}>{t(field.required ? 'required' : 'notSet')}</span>}
        {isSaved && draft !== REMOVAL && (
          <button type="button" className={styles.reset} disabled={disabled} onClick={remove}>
            {t('remove')}
          </button>
        )}
      </div>
      <input
        id={id}
        name={field.name}
        type="password"
        // With "off", a browser still fills in the password that it has for this site.
        autoComplete="new-password"
        className={styles.input}
        disabled={disabled}
        aria-describedby={`${id}-hint`}
        placeholder={placeholder}
        value={typeof draft === 'string' ? draft : ''}
        onChange={(event) => onChange(event.target.value)}
      />
      <p id={`${id}-hint`} className={styles.hint}>
        {paragraph([local(field.description), t('secretKept')])}
      </p>
      {source?.startsWith('$') && <p className={styles.hint}>{t('fromVariable', { variable: source.slice(1) })}</p>}
      {host?.noStore !== undefined && <p className={styles.problem}>{t('noStore', { reason: host.noStore })}</p>}
    </div>
  )
}
