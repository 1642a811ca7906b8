import type { Context } from '@deepseek-ai/cordis'
import type { ClientData } from '../data.gen.ts'
import type { ClientPort } from './port.ts'
import { report } from './report.ts'

/** A feature's browser module. */
export type Mount<Data = unknown> = (ctx: Context, port: ClientPort, data: Data) => void | Promise<void>

/** Pairs a module with its data. The data arrives as JSON, so its type is generated from the Go struct. */
export function wire<Data>(mount: Mount<Data>): Mount {
  return (ctx, port, data) => mount(ctx, port, data as Data)
}

export interface ClientPlugin {
  inject: string[]
  apply(ctx: Context): void
}

/** All the CSS that the bundle imports. The module wrapper declares it. */
declare const bundledStyles: string

/** Mounts each part alone: a throw in a client's `apply` would replace the whole app with an error page. */
export function createClient(
  { port: identity, inject, parts }: ClientData,
  mounts: Record<string, Mount>,
): ClientPlugin {
  const port = { ...identity, hasCard: parts.some((part) => part.name === 'config') }
  function apply(ctx: Context): void {
    if (bundledStyles !== '') ctx.effect(() => addStyles(port, bundledStyles))
    for (const part of parts) {
      ctx.inject(part.inject, async (scope) => {
        try {
          await mounts[part.name]?.(scope, port, part.data)
        } catch (error) {
          report(port, `${part.name} did not start`, error)
        }
      })
    }
  }
  return { inject, apply }
}

function addStyles(port: ClientPort, css: string): () => void {
  const style = document.createElement('style')
  style.dataset.plugin = port.package
  style.textContent = css
  document.head.append(style)
  return () => style.remove()
}
