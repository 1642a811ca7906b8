/** Control characters but the line feed and the tab, marks that reorder text, and the invisible copies of ASCII. */
const HIDDEN = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu

/** Spells out the characters with which a text could control a terminal or hide from its reader, as in `\x1b`. */
export function visible(text: string): string {
  return text.replaceAll('\r\n', '\n').replaceAll(HIDDEN, (character) => {
    const code = character.codePointAt(0) ?? 0
    return code <= 0xff ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u{${code.toString(16)}}`
  })
}
