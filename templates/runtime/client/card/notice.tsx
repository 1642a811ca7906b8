import { type ReactNode, useEffect, useRef } from 'react'
import styles from './card.module.css'

const SHOWN_MS = 10_000

/** Floats a text over the page, and asks to be removed once it has been there long enough to read. */
export function Notice({ text, onEnd }: { text: string; onEnd(): void }): ReactNode {
  const end = useRef(onEnd)
  useEffect(() => {
    const timer = window.setTimeout(end.current, SHOWN_MS)
    return () => window.clearTimeout(timer)
  }, [])
  return <output className={`${styles.form} ${styles.floating} ${styles.answer}`}>{text}</output>
}
