import { type ChangeEvent, type ReactNode, useId } from 'react'
import type { Source } from '../../channel.ts'
import { type Field, sameValue } from '../../field.ts'
import styles from './card.module.css'
import { type Draft, draftOf, type Row } from './form.ts'
import { paragraph, type Wording } from './words.ts'

const MOST_LIST_ROWS = 10

interface RowProps {
  row: Row
  disabled: boolean
  wording: Wording
  onChange(draft: Draft): void
}

export function labelOf(field: Field, { local }: Wording): string {
  return local(field.label) ?? field.name
}

/** One setting: its label, its control and its hint. */
export function FieldRow({
  row,
  source,
  disabled,
  wording,
  onChange,
}: RowProps & { source: Source | undefined }): ReactNode {
  const id = useId()
  const { field, value, inherited } = row
  const { t } = wording
  const control = <Control id={id} row={row} disabled={disabled} wording={wording} onChange={onChange} />
  const reset = (): void => {
    onChange(draftOf(inherited))
    // The button is about to be removed, which would lose the focus.
    document.getElementById(id)?.focus()
  }
  return (
    <div className={styles.field}>
      <div className={styles.head}>
        <div className={styles.naming}>
          <label htmlFor={id}>{labelOf(field, wording)}</label>
          {field.required && value !== undefined && String(value) === '' && !source?.startsWith('$') && (
            <span className={styles.badge}>{t('required')}</span>
          )}
          {!field.live && <span className={styles.badge}>{t('onRestart')}</span>}
          {value !== undefined && !sameValue(value, inherited) && (
            <>
              <span className={styles.badge}>{t('overridden')}</span>
              <button type="button" className={styles.reset} disabled={disabled} onClick={reset}>
                {t('reset')}
              </button>
            </>
          )}
        </div>
        {field.type === 'boolean' && control}
      </div>
      {field.type !== 'boolean' && control}
      <p id={`${id}-hint`} className={value === undefined ? styles.problem : styles.hint}>
        {paragraph(hintOf(row, wording))}
      </p>
      {source?.startsWith('$') && <p className={styles.hint}>{t('fromVariable', { variable: source.slice(1) })}</p>}
    </div>
  )
}

function hintOf({ field, value }: Row, { t, local }: Wording): (string | false | undefined)[] {
  if (value !== undefined) return [local(field.description), field.type === 'list' && t('oneEach')]
  const { min, max } = field
  return [
    t(field.type === 'integer' ? 'integer' : 'number'),
    min !== undefined && t('min', { min }),
    max !== undefined && t('max', { max }),
  ]
}

function Control({ id, row, disabled, wording, onChange }: RowProps & { id: string }): ReactNode {
  const { field, draft, value, inherited } = row
  const common = { id, name: field.name, disabled, 'aria-describedby': `${id}-hint` }
  if (typeof draft === 'boolean') {
    const flip = (): void => onChange(!draft)
    return (
      <button {...common} type="button" role="switch" aria-checked={draft} className={styles.switch} onClick={flip} />
    )
  }
  const text = {
    ...common,
    className: styles.input,
    value: draft,
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  }
  switch (field.type) {
    case 'enum':
      return (
        <select {...text}>
          {field.values?.map((choice) => (
            <option key={choice} value={choice}>
              {choice || wording.t('emptyChoice')}
            </option>
          ))}
        </select>
      )
    case 'list':
      return <textarea {...text} rows={Math.min(draft.split('\n').length + 1, MOST_LIST_ROWS)} spellCheck={false} />
    case 'number':
    case 'integer':
      return <input {...text} inputMode="decimal" placeholder={String(inherited)} aria-invalid={value === undefined} />
    default:
      return <input {...text} spellCheck={false} autoComplete="off" />
  }
}
