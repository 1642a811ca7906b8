import { type ReactElement, useRef, useState } from 'react'
import styles from './steps.module.css'
import type { Word } from './words.ts'

/** A shell command, with a button that copies it. */
export function Command({ line, t }: { line: string; t: (word: Word) => string }): ReactElement {
  const code = useRef<HTMLElement>(null)
  const [copied, setCopied] = useState<string>()
  async function copy(): Promise<void> {
    // The selection is for a page that may not use the clipboard: the user can still copy with the keyboard.
    if (code.current) getSelection()?.selectAllChildren(code.current)
    await navigator.clipboard.writeText(line)
    setCopied(line)
  }
  return (
    <div className={styles.command}>
      <code ref={code}>{line}</code>
      <button type="button" aria-live="polite" onClick={() => copy().catch(() => setCopied(undefined))}>
        {t(copied === line ? 'copied' : 'copy')}
      </button>
    </div>
  )
}
