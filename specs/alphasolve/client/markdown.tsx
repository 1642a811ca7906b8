import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactElement } from 'react'
import type { T } from './words.ts'

/** Markdown with TeX, as DSH renders a model's messages. */
export function Markdown({ t, text }: { t: T; text: string }): ReactElement {
  const code = { copyLabel: t('copy'), copiedLabel: t('copied') }
  // DSH 0.1.0 reads `codeLabels`. Later releases read `labels`, and without them fail on a code block or a footnote.
  const words = { codeLabels: code, labels: { code, footnotes: t('footnotes') } }
  return <MarkdownText text={text} {...words} />
}
