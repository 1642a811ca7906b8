/** Shorter values are more likely to be words of the text than the secret. */
const SHORTEST = 6

/** Puts `[secret <name>]` in place of each secret, as it is written plainly, in JSON and in a URL. */
export function redact(text: string, nameByValue: ReadonlyMap<string, string>): string {
  // One secret may hold another.
  const longestFirst = [...nameByValue].sort(([one], [other]) => other.length - one.length)
  let rest = text
  for (const [value, name] of longestFirst.filter(([value]) => value.length >= SHORTEST)) {
    for (const form of [JSON.stringify(value).slice(1, -1), value, encodeURIComponent(value.toWellFormed())]) {
      rest = rest.replaceAll(form, () => `[secret ${name}]`)
    }
  }
  return rest
}
