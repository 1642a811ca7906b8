import { type RefObject, useLayoutEffect, useRef } from 'react'

const EDITOR = 'textarea, [contenteditable="true"]'

/**
 * Moves the focus from the composer to an element while that is shown, and back afterwards. No slot offers the
 * composer's editor, so it is found as the nearest one. Focus that is elsewhere stays there.
 */
export function useBorrowedFocus(): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    let seat = ref.current
    while (seat && !seat.querySelector(EDITOR)) seat = seat.parentElement
    const editor = seat?.querySelector<HTMLElement>(EDITOR)
    if (document.activeElement === editor || isAdrift()) ref.current?.focus({ preventScroll: true })
    return () => {
      // The editor is hidden until this panel has gone.
      requestAnimationFrame(() => isAdrift() && editor?.focus({ preventScroll: true }))
    }
  }, [])
  return ref
}

function isAdrift(): boolean {
  return document.activeElement === document.body
}
