import { useCallback, useState, useSyncExternalStore } from 'react'
import type { Field } from '../../field.ts'
import { type Draft, type Drafts, type Form, type Row, rowsOf, type Snapshot, save } from './form.ts'

/** The edits that the user has staged, with what can be done to them. */
export interface Editor {
  snapshot: Snapshot
  rows: Row[]
  unsaved: boolean
  saving: boolean
  canSave: boolean
  /** The fields that DSH refused at the last save. */
  refused: Field[]
  stage(field: Field, draft: Draft): void
  discard(): void
  save(): Promise<void>
}

export function useEditor(form: Form, fields: Field[]): Editor {
  const subscribe = useCallback((listener: () => void) => form.subscribe(listener), [form])
  const snapshot = useSyncExternalStore(subscribe, () => form.getSnapshot())
  const [drafts, setDrafts] = useState<Drafts>(new Map())
  const [saving, setSaving] = useState(false)
  const [refused, setRefused] = useState<Field[]>([])
  const rows = rowsOf(fields, snapshot, drafts)
  const unsaved = rows.some((row) => row.unsaved)
  const canSave = unsaved && !saving && rows.every((row) => row.value !== undefined)
  return {
    snapshot,
    rows,
    unsaved,
    saving,
    canSave,
    refused,
    stage(field, draft) {
      if (saving) return
      setDrafts((staged) => new Map(staged).set(field.name, draft))
      setRefused([])
    },
    discard() {
      if (saving) return
      setDrafts(new Map())
      setRefused([])
    },
    async save() {
      if (!canSave) return
      setSaving(true)
      const kept = await save(form, rows)
      setDrafts(new Map(kept.map(({ field, draft }) => [field.name, draft])))
      setRefused(kept.map(({ field }) => field))
      setSaving(false)
    },
  }
}
