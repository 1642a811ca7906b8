import type { CallHost } from 'dshgen/client'
import { useEffect, useState } from 'react'
import type { PanelCalls, Workflow } from '../workflow.ts'

const POLL_MS = 1000

export interface View {
  loaded: boolean
  workflow?: Workflow | undefined
  error?: string | undefined
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Follows a session's index while the panel is shown. DSH forwards no plugin's events, so it polls. */
export function useWorkflow(call: CallHost<PanelCalls>, sessionId: string): View {
  const [view, setView] = useState<View>({ loaded: false })
  useEffect(() => {
    const left = new AbortController()
    let stamp = 'unknown'
    let timer: number | undefined
    async function poll(): Promise<void> {
      try {
        const snapshot = await call('workflow', { sessionId, stamp }, left.signal)
        if (snapshot.stamp !== stamp) setView({ loaded: true, workflow: snapshot.workflow })
        stamp = snapshot.stamp
      } catch (error) {
        stamp = 'unknown'
        if (!left.signal.aborted) setView((last) => ({ ...last, error: messageOf(error) }))
      }
      if (!left.signal.aborted) timer = window.setTimeout(poll, POLL_MS)
    }
    void poll()
    return () => {
      left.abort()
      window.clearTimeout(timer)
    }
  }, [call, sessionId])
  return view
}
