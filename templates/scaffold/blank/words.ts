/** Both halves import this file, and each gets its own copy in its bundle. */
export function countWords(text: string): number {
  const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)
  return [...segments].filter((segment) => segment.isWordLike).length
}
