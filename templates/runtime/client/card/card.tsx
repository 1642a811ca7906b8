import { type FormEvent, type ReactNode, useState } from 'react'
import type { Field, Localized } from '../../field.ts'
import { ActionRow } from './action-row.tsx'
import styles from './card.module.css'
import { FieldRow, labelOf } from './control.tsx'
import { type Editor, useEditorState, useShown } from './editor.ts'
import type { Draft } from './form.ts'
import { type HostLink, useHostState } from './host-link.ts'
import { Notice } from './notice.tsx'
import { SecretRow } from './secret.tsx'
import { paragraph, type Wording } from './words.ts'

export interface CardContent {
  title: Localized
  description: Localized
  fields: Field[]
  link: HostLink | undefined
  wording: Wording
}

type CardProps = CardContent & { editor: Editor }

/** The settings as one of a list of plugins, each of which opens in place. */
export function Card({ title, description, editor, wording }: CardProps): ReactNode {
  const { unsaved } = useEditorState(editor)
  const [open, setOpen] = useState(unsaved)
  useShown(editor)
  return (
    <li className={styles.card} data-open={open}>
      <button type="button" className={styles.header} aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className={styles.names}>
          <strong>{wording.local(title)}</strong>
          <span>{wording.local(description)}</span>
          {unsaved && !open && <span className={styles.badge}>{wording.t('unsaved')}</span>}
        </span>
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
export function Page({ editor, wording }: CardProps): ReactNode {
  useShown(editor)
  return <Fields editor={editor} wording={wording} />
}

/** Reminds a user who has left the card that it has unsaved changes, and says if saving them calls for a restart. */
export function Reminder({ title, editor, wording }: CardProps): ReactNode {
  const { unsaved, shown, waiting } = useEditorState(editor)
  if (shown > 0 || (!unsaved && waiting.length === 0)) return null
  if (!unsaved) {
    return <Notice text={wording.t('restartNow', naming(waiting, wording))} onEnd={() => editor.acknowledge()} />
  }
  return (
    <form className={`${styles.form} ${styles.floating}`} onSubmit={saveWith(editor)}>
      <p role="alert">{wording.t('unsavedElsewhere', { title: wording.local(title) ?? '' })}</p>
      <Footer editor={editor} wording={wording} />
    </form>
  )
}

function Fields({ editor, wording }: { editor: Editor; wording: Wording }): ReactNode {
  const { t } = wording
  const { snapshot, rows } = useEditorState(editor)
  const { status, writable } = snapshot
  const { link } = editor
  const host = useHostState(link)
  return (
    <form className={styles.form} onSubmit={saveWith(editor)} data-settings-card>
      {status === 'unavailable' && rows.some((row) => row.field.type !== 'secret') && (
        <p className={styles.notice}>{t('unavailable')}</p>
      )}
      {status === 'ready' && !writable && <p className={styles.notice}>{t('readOnly')}</p>}
      {link && host?.rows.map((row) => <ActionRow key={row.id} row={row} link={link} wording={wording} />)}
      {rows.map((row) => {
        const { name, type } = row.field
        const common = { row, wording, onChange: (draft: Draft) => editor.stage(row.field, draft) }
        return type === 'secret' ? (
          <SecretRow key={name} {...common} host={host} />
        ) : (
          <FieldRow key={name} {...common} source={host?.sources[name]} disabled={status !== 'ready' || !writable} />
        )
      })}
      <Footer editor={editor} wording={wording} />
    </form>
  )
}

function Footer({ editor, wording }: { editor: Editor; wording: Wording }): ReactNode {
  const { t } = wording
  const { rows, unsaved, saving, canSave, refused, reason, waiting, restarted } = useEditorState(editor)
  // The field that keeps Save off may be out of sight.
  const invalid = rows.filter((row) => row.value === undefined).map((row) => row.field)
  return (
    <div className={styles.footer} data-unsaved={unsaved}>
      <div className={styles.outcome}>
        <p className={styles.problem} role="alert">
          {invalid.length > 0 && t('invalid', naming(invalid, wording))}
          {refused.length > 0 && paragraph([t('refused', naming(refused, wording)), reason])}
        </p>
        <output>
          {waiting.length > 0 ? t('restartNow', naming(waiting, wording)) : restarted && t('serversRestart')}
        </output>
      </div>
      {unsaved && <span className={styles.badge}>{t('unsaved')}</span>}
      {/* A button that is disabled outright would drop the keyboard's focus as soon as it has been used. */}
      <button type="button" aria-disabled={!unsaved || saving} onClick={() => editor.discard()}>
        {t('discard')}
      </button>
      <button type="submit" aria-disabled={!canSave}>
        {t(saving ? 'saving' : 'save')}
      </button>
    </div>
  )
}

function naming(fields: Field[], wording: Wording): { fields: string } {
  return { fields: fields.map((field) => labelOf(field, wording)).join(wording.t('betweenFields')) }
}

function saveWith(editor: Editor): (event: FormEvent) => void {
  return (event) => {
    event.preventDefault()
    void editor.save()
  }
}
