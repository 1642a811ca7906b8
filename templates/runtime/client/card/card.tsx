import { type FormEvent, type ReactNode, useState } from 'react'
import type { Field, Localized } from '../../field.ts'
import styles from './card.module.css'
import { FieldRow, labelOf } from './control.tsx'
import { type Editor, useEditor } from './editor.ts'
import type { Form } from './form.ts'
import type { Wording } from './words.ts'

export interface CardProps {
  title: Localized
  description: Localized
  fields: Field[]
  form: Form
  wording: Wording
}

/** The settings as one of a list of plugins, each of which opens in place. */
export function Card({ title, description, fields, form, wording }: CardProps): ReactNode {
  const editor = useEditor(form, fields)
  const [open, setOpen] = useState(false)
  return (
    <li className={styles.card} data-open={open}>
      <button type="button" className={styles.header} aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className={styles.names}>
          <strong>{wording.local(title)}</strong>
          <span>{wording.local(description)}</span>
        </span>
        {editor.unsaved && <span className={styles.badge}>{wording.t('unsaved')}</span>}
        {/* DSH's own icons change their names between releases. */}
        <svg viewBox="0 0 14 14" aria-hidden="true">
          <path d="M2.8 5.2 7 9.4l4.2-4.2" />
        </svg>
      </button>
      {open && <Fields editor={editor} wording={wording} />}
    </li>
  )
}

/** The settings on a page that already names the plugin. */
export function Page({ fields, form, wording }: CardProps): ReactNode {
  return <Fields editor={useEditor(form, fields)} wording={wording} />
}

function Fields({ editor, wording }: { editor: Editor; wording: Wording }): ReactNode {
  const { t } = wording
  const { status, writable } = editor.snapshot
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    void editor.save()
  }
  const refused = editor.refused.map((field) => labelOf(field, wording)).join(', ')
  return (
    <form className={styles.form} onSubmit={submit}>
      {status === 'unavailable' && <p className={styles.notice}>{t('unavailable')}</p>}
      {status === 'ready' && !writable && <p className={styles.notice}>{t('readOnly')}</p>}
      {editor.rows.map((row) => (
        <FieldRow
          key={row.field.name}
          row={row}
          disabled={status !== 'ready' || !writable}
          wording={wording}
          onChange={(draft) => editor.stage(row.field, draft)}
        />
      ))}
      {/* A button that is disabled outright would drop the keyboard's focus as soon as it has been used. */}
      <div className={styles.footer}>
        <p className={styles.problem} role="alert">
          {refused !== '' && t('refused', { fields: refused })}
        </p>
        <button type="button" aria-disabled={!editor.unsaved || editor.saving} onClick={editor.discard}>
          {t('discard')}
        </button>
        <button type="submit" aria-disabled={!editor.canSave}>
          {t(editor.saving ? 'saving' : 'save')}
        </button>
      </div>
    </form>
  )
}
