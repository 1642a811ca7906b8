import { useEffect, useSyncExternalStore } from 'react'
import type { Field } from '../../field.ts'
import { type Draft, type Drafts, type Form, type Row, rowsOf, type Snapshot, save } from './form.ts'
import type { HostLink } from './host-link.ts'

/** The user's unsaved edits, and the state of the last save. */
interface Session {
  drafts: Drafts
  saving: boolean
  /** The fields that DSH refused at the last save. */
  refused: Field[]
  /** The fields of the last save that apply only after a restart. */
  waiting: Field[]
  /** Why DSH refused a secret. */
  reason: string
  /** The last save made the plugin's servers restart. */
  restarted: boolean
  /** How many places show the card now. */
  shown: number
}

export interface EditorState extends Session {
  snapshot: Snapshot
  rows: Row[]
  unsaved: boolean
  canSave: boolean
}

/** The edits that the user has staged. It lives outside React, so that they outlast a card that is closed. */
export class Editor {
  readonly link: HostLink | undefined
  private readonly form: Form
  private readonly fields: Field[]
  private readonly listeners = new Set<() => void>()
  private session: Session = {
    drafts: new Map(),
    saving: false,
    refused: [],
    waiting: [],
    reason: '',
    restarted: false,
    shown: 0,
  }
  private state: EditorState | undefined

  constructor(form: Form, { fields, link }: { fields: Field[]; link: HostLink | undefined }) {
    this.link = link
    this.form = form
    this.fields = fields
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    const unsubscribe = this.form.subscribe(listener)
    this.listeners.add(listener)
    return () => {
      unsubscribe()
      this.listeners.delete(listener)
    }
  }

  /** Gives the same object until something changes, as React requires. */
  readonly getState = (): EditorState => {
    const snapshot = this.form.getSnapshot()
    if (this.state?.snapshot !== snapshot) {
      const rows = rowsOf(this.fields, snapshot, this.session.drafts)
      const unsaved = rows.some((row) => row.unsaved)
      const canSave = unsaved && !this.session.saving && rows.every((row) => row.value !== undefined)
      this.state = { ...this.session, snapshot, rows, unsaved, canSave }
    }
    return this.state
  }

  stage(field: Field, draft: Draft): void {
    const { saving, drafts } = this.session
    if (!saving)
      this.update({ drafts: new Map(drafts).set(field.name, draft), refused: [], waiting: [], restarted: false })
  }

  discard(): void {
    if (!this.session.saving) this.update({ drafts: new Map(), refused: [] })
  }

  async save(): Promise<void> {
    const { canSave, rows } = this.getState()
    if (!canSave) return
    this.update({ saving: true, reason: '' })
    const kept = (await Promise.all([save(this.form, rows), this.saveSecrets(rows)])).flat()
    const saved = rows.filter((row) => row.unsaved && !kept.includes(row)).map(({ field }) => field)
    void this.link?.refresh()
    this.update({
      saving: false,
      drafts: new Map(kept.map(({ field, draft }) => [field.name, draft])),
      refused: kept.map(({ field }) => field),
      waiting: saved.filter((field) => !field.live),
      restarted: saved.some((field) => field.restarts !== undefined),
    })
  }

  /** Returns the rows that DSH did not take. */
  private async saveSecrets(rows: Row[]): Promise<Row[]> {
    const kept: Row[] = []
    for (const row of rows.filter(({ field, unsaved }) => unsaved && field.type === 'secret')) {
      await this.link?.saveSecret(row.field.name, String(row.value)).catch((error: Error) => {
        kept.push(row)
        this.update({ reason: error.message })
      })
    }
    return kept
  }

  /** Restores the edits that an earlier editor left unsaved. */
  restore(drafts: Drafts): void {
    this.update({ drafts })
  }

  /** Counts a card as shown, and returns the undo. */
  show(): () => void {
    this.update({ shown: this.session.shown + 1 })
    return () => this.update({ shown: this.session.shown - 1, waiting: [], restarted: false })
  }

  /** The user has been told which of the saved fields wait for a restart. */
  acknowledge(): void {
    this.update({ waiting: [] })
  }

  private update(change: Partial<Session>): void {
    this.session = { ...this.session, ...change }
    this.state = undefined
    for (const listener of [...this.listeners]) listener()
  }
}

export function useEditorState(editor: Editor): EditorState {
  return useSyncExternalStore(editor.subscribe, editor.getState)
}

/** Tells the editor that its card is on the screen. */
export function useShown(editor: Editor): void {
  useEffect(() => editor.show(), [editor])
}
